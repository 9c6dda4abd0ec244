<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.snbkit</groupId>
    <artifactId>snbkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>snbkit-protocol-binary</artifactId>
  <description>The generated codec between the SDK's records and the bytes of snb.proto's messages.</description>

  <properties>
    <module.name>io.snbkit.protocol.binary</module.name>
    <snbkit.descriptors>${project.build.directory}/descriptors.binpb</snbkit.descriptors>
    <snbkit.codecs>${project.build.directory}/generated-sources/codecs</snbkit.codecs>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.snbkit</groupId>
      <artifactId>snbkit-protocol-remote</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
    </dependency>
  </dependencies>

  <build>
    <!-- These plugins share a phase, so they run in this order. -->
    <plugins>
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
        <configuration>
          <sourceDirectories>
            <sourceDirectory>../grpc/src/main/proto</sourceDirectory>
          </sourceDirectories>
          <javaEnabled>false</javaEnabled>
          <ignoreProjectDependencies>true</ignoreProjectDependencies>
          <outputDescriptorFile>${snbkit.descriptors}</outputDescriptorFile>
          <outputDescriptorIncludeImports>true</outputDescriptorIncludeImports>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>codecs</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <sourceRoot>${snbkit.codecs}</sourceRoot>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>${project.basedir}/src/build/java/GenerateCodecs.java</argument>
                <argument>${project.basedir}/src/build/templates</argument>
                <argument>${snbkit.descriptors}</argument>
                <argument>${snbkit.codecs}/io/snbkit/protocol/binary/Messages.java</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
