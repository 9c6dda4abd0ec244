<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.snbkit</groupId>
    <artifactId>snbkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>snbkit-system-tests-neo4j</artifactId>
  <description>The tests against Neo4j, whose libraries would displace ours in the other tests. Never shipped.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-bolt</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-audit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <!-- These tests use no transport, and its libraries would clash with Neo4j's. -->
      <exclusions>
        <exclusion>
          <groupId>io.snbkit</groupId>
          <artifactId>snbkit-server</artifactId>
        </exclusion>
        <exclusion>
          <groupId>io.snbkit</groupId>
          <artifactId>snbkit-connector-http</artifactId>
        </exclusion>
        <exclusion>
          <groupId>io.snbkit</groupId>
          <artifactId>snbkit-connector-grpc</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-bi</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-bi</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <!-- BI's reference runs on DuckDB. -->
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
    <!-- Named first, so that the driver's Netty wins over the server's older one. -->
    <dependency>
      <groupId>org.neo4j.driver</groupId>
      <artifactId>neo4j-java-driver</artifactId>
      <version>${neo4j-driver.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- The server is under the GPL and large, so only -Pfull fetches it. -->
    <dependency>
      <groupId>org.neo4j</groupId>
      <artifactId>neo4j</artifactId>
      <version>5.26.30</version>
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
    </plugins>
  </build>
</project>
