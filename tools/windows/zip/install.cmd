@echo off
rem Installs Liven for this user. With /remove, it removes Liven instead.
setlocal DisableDelayedExpansion
set "files=%~dp0liven"
set action=install
set found=
set failed=
if /i "%~1"=="/remove" set action=remove
if %action%==remove goto each_gimp

if not exist "%files%\module\liven.dll" goto not_unpacked
rem An emulated program is told of an Intel processor, but for its identifier.
if /i "%PROCESSOR_ARCHITECTURE%"=="ARM64" goto on_arm
if /i "%PROCESSOR_ARCHITEW6432%"=="ARM64" goto on_arm
if /i "%PROCESSOR_IDENTIFIER:~0,3%"=="ARM" goto on_arm

:each_gimp
set "roaming=%APPDATA%"
set "local=%LOCALAPPDATA%"
call :one_gimp

rem Windows keeps what the Store's GIMP writes in folders of its package. That
rem is GEGL's folder, and in GIMP 3.0 the settings too.
cd /d "%LOCALAPPDATA%\Packages" 2>nul || goto finish
for /d %%P in (GIMP.*) do (
  echo Found GIMP from the Microsoft Store.
  set "roaming=%%~fP\LocalCache\Roaming"
  set "local=%%~fP\LocalCache\Local"
  call :one_gimp
)

:finish
if defined failed goto in_use
if %action%==remove goto removed
if not defined found goto no_gimp
echo Liven is installed. Start GIMP, and look in the Filters menu.
goto succeed

:removed
echo Liven is removed.
goto succeed

rem No settings folder is made here: GIMP brings an older version's settings
rem over only while its new folder does not exist. The module goes first, since
rem a GIMP that is running holds it, and nothing is then changed.
:one_gimp
set settings=
pushd "%roaming%\GIMP" 2>nul && set settings=yes
if defined settings for /d %%S in (3.*) do set found=yes
set "folder=%local%\gegl-0.4\plug-ins"
call :%action%_module
if not defined settings exit /b
for /d %%S in (3.*) do (
  set "folder=%%~fS\plug-ins\liven"
  call :%action%_plug_in
)
popd
exit /b

:install_module
if defined failed exit /b
if not defined found exit /b
if not exist "%folder%" mkdir "%folder%"
copy /y "%files%\module\liven.dll" "%folder%\liven.dll" >nul || set failed=yes
if defined failed exit /b
call :copy_catalogues
if not defined failed echo Copied the effects to "%folder%".
exit /b

:install_plug_in
if defined failed exit /b
if not exist "%folder%" mkdir "%folder%"
call :copy_part .
call :copy_part module
call :copy_part licenses
call :copy_catalogues
if not defined failed echo Copied the plug-in to "%folder%".
exit /b

:copy_catalogues
pushd "%files%\locale"
for /d %%L in (*) do call :copy_part locale\%%L\LC_MESSAGES
popd
exit /b

:copy_part
if not exist "%folder%\%1" mkdir "%folder%\%1"
pushd "%files%\%1"
for %%F in (*) do copy /y "%%F" "%folder%\%1\%%F" >nul || set failed=yes
popd
exit /b

rem Other modules may share these folders, so only empty ones are removed.
:remove_module
if defined failed exit /b
if exist "%folder%\liven.dll" del "%folder%\liven.dll" 2>nul
if exist "%folder%\liven.dll" set failed=yes
if defined failed exit /b
if exist "%folder%\liven.dll.old" del "%folder%\liven.dll.old" 2>nul
pushd "%folder%\locale" 2>nul || exit /b
for /d %%L in (*) do (
  del "%%L\LC_MESSAGES\liven.mo" 2>nul
  rmdir "%%L\LC_MESSAGES" 2>nul
  rmdir "%%L" 2>nul
)
popd
rmdir "%folder%\locale" 2>nul
exit /b

:remove_plug_in
if defined failed exit /b
if exist "%folder%" rmdir /s /q "%folder%" 2>nul
if exist "%folder%\liven.exe" set failed=yes
exit /b

:not_unpacked
echo Liven's files are not beside this script. Unpack the whole zip first:
echo right-click it, and choose "Extract All".
goto fail

:on_arm
echo This computer has an ARM64 processor, and GIMP for ARM64 cannot load this
echo Liven, which is for Intel and AMD. Nothing was changed.
goto fail

:no_gimp
echo GIMP 3 has no settings in "%APPDATA%\GIMP" yet.
echo Start GIMP once, close it, and run this again.
goto fail

:in_use
echo A file could not be changed. Close GIMP, and run this again.

:fail
pause
exit /b 1

:succeed
pause
exit /b 0
