<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.snbkit</groupId>
    <artifactId>snbkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>snbkit-bolt</artifactId>
  <description>Neo4j as a backend.</description>

  <properties>
    <module.name>io.snbkit.bolt</module.name>
    <javadoc.excluded>none</javadoc.excluded>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-queries</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-protocol-remote</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.driver</groupId>
      <artifactId>neo4j-java-driver</artifactId>
      <version>${neo4j-driver.version}</version>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
