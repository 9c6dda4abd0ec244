<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.snbkit</groupId>
    <artifactId>snbkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>snbkit-system-tests</artifactId>
  <description>The tests that need a database, a process of their own or much time. Never shipped.</description>

  <properties>
    <!-- These tests spend much of their time waiting for locks and processes. -->
    <forkCount>3</forkCount>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- For the helpers that run a command and read its results. -->
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-cli</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <!-- The tests read the archives; this only has them built first. -->
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-distribution</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-driver-api</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Every test here counts as slow, so -Dgroups=slow runs just what a plain build left out. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <groups>any() | none()</groups>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <groups>any() | none()</groups>
          <systemPropertyVariables>
            <snbkit.version>${project.version}</snbkit.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
