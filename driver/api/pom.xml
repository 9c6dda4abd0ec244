<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.snbkit</groupId>
    <artifactId>snbkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>snbkit-driver-api</artifactId>
  <description>The signatures of the LDBC driver 1.2.0, to compile against. Never shipped.</description>

  <properties>
    <module.name>io.snbkit.driver.api</module.name>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- The driver's signatures are not ours to improve, Date and all. -->
    <errorprone.checks>-XepDisableAllChecks</errorprone.checks>
  </properties>
</project>
