<?xml version="1.0" encoding="UTF-8"?>
<!-- With a mouse binding, Openbox holds each click until it has looked at it.
     On a busy machine a key that is pressed afterwards then arrives first. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
