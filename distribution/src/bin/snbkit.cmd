@echo off
rem Runs snbkit from an unpacked archive.
setlocal
for %%H in ("%~dp0..") do set "SNBKIT_HOME=%%~fH"
set "SNBKIT_JAVA=java"
if defined JAVA_HOME set "SNBKIT_JAVA=%JAVA_HOME:"=%\bin\java"

"%SNBKIT_JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo snbkit: cannot run Java; install JDK 17 or later, or correct JAVA_HOME 1>&2
  exit /b 2
)

"%SNBKIT_JAVA%" -XX:MaxRAMPercentage=75 -Dsun.misc.unsafe.memory.access=allow "-Dsnbkit.home=%SNBKIT_HOME%" %SNBKIT_JAVA_OPTS% -jar "%SNBKIT_HOME%\snbkit.jar" %*
exit /b %ERRORLEVEL%
