@echo off
rem The command line runs on Electron's Node, which opens no window.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Vblank.exe" "%~dp0..\resources\app.asar\.build\cli.js" %*
exit /b %ERRORLEVEL%
