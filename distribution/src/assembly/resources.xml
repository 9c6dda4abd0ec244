<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>resources</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <componentDescriptors>
    <componentDescriptor>layout.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
