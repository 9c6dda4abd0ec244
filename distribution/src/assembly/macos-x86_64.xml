<!-- A release for macOS. Its Dockerfile needs the native code for Linux. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>macos-x86_64</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <includeBaseDirectory>true</includeBaseDirectory>
  <componentDescriptors>
    <componentDescriptor>layout.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/split/native</directory>
      <outputDirectory>native</outputDirectory>
      <includes>
        <include>macos-x86_64.jar</include>
        <include>linux-x86_64.jar</include>
        <include>duckdb-macos-universal.jar</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
