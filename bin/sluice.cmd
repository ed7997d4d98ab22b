@echo off
rem Runs the command line, and builds its jar first if that is missing. JAVA_HOME picks the Java; JAVA_OPTS adds flags.
rem Delayed expansion would remove each exclamation mark from the SQL.
setlocal EnableExtensions DisableDelayedExpansion

rem Otherwise a program named java or mvn in the current folder, among the data, would be run.
set "NoDefaultCurrentDirectoryInExePath=1"
set "sluice_root=%~dp0.."
set "sluice_jar=%sluice_root%\driver\target\sluice-jdbc.jar"
set "sluice_java=java.exe"
if defined JAVA_HOME set "sluice_java=%JAVA_HOME:"=%\bin\java.exe"

if exist "%sluice_jar%" goto run
echo Building the jar, once... 1>&2
pushd "%sluice_root%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -pl driver -am package 1>&2 <nul
popd
if not exist "%sluice_jar%" exit /b 1

:run
rem This loads the main class without running it, which an older Java cannot do.
"%sluice_java%" --dry-run -jar "%sluice_jar%" >nul 2>&1
if errorlevel 1 goto no_java

rem The arguments are expanded once, outside any block or "call", so what stands in double quotes stays as it is.
"%sluice_java%" %JAVA_OPTS% -jar "%sluice_jar%" %*
exit /b %errorlevel%

:no_java
echo Sluice needs Java 25 or later. Put it on the PATH, or point JAVA_HOME at it. 1>&2
exit /b 1
