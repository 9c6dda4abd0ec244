<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.snbkit</groupId>
    <artifactId>snbkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>snbkit-bi</artifactId>
  <description>Validates, runs and scores the Business Intelligence workload.</description>
  <properties>
    <module.name>io.snbkit.bi</module.name>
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
      <artifactId>snbkit-report</artifactId>
      <version>${project.version}</version>
    </dependency>

    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-jdbc</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
