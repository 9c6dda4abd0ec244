<!-- What an image is built from. docker/build keeps the native code of one processor. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>resources</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <componentDescriptors>
    <componentDescriptor>layout.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/split/native</directory>
      <outputDirectory>native</outputDirectory>
      <includes>
        <include>linux-*.jar</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
