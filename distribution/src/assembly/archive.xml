<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>true</includeBaseDirectory>
  <componentDescriptors>
    <componentDescriptor>layout.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
