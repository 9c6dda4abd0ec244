<!-- A release for Linux, with glibc or musl. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>linux-x86_64</id>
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
        <include>linux-x86_64.jar</include>
        <include>linux-x86_64-musl.jar</include>
        <include>duckdb-linux-x86_64.jar</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
