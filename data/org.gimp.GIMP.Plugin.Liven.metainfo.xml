<?xml version="1.0" encoding="UTF-8"?>
<component type="addon">
  <id>org.gimp.GIMP.Plugin.Liven</id>
  <extends>org.gimp.GIMP</extends>
  <name>Liven</name>
  <summary>Animate still art with water, wind, weather and card foil</summary>
  <description>
    <p>
      Liven adds effects from game shaders to the Filters menu. Each stays editable on its layer
      and loops without a seam. In Animate Scene you brush over what should move while the loop
      plays, and export it as GIF, WebP, video or a sprite sheet.
    </p>
  </description>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <provides>
    <binary>liven</binary>
  </provides>
  <releases>
    <release version="2.0.0" date="2026-12-30"/>
    <release version="1.1.0" date="2026-12-27"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
