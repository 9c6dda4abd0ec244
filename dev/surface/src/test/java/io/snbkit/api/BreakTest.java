package io.snbkit.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.TextFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Shows that the check tells a break from an addition. */
class BreakTest {
  private static final String SCHEMA =
      "Post: {description: old, required: [id], properties: {id: {type: integer}, title: {type:"
          + " string}}}";
  private static final String PROTO =
      "name: 'a.proto' package: 'p' syntax: 'proto3' message_type {name: 'Post' field {name: 'id'"
          + " number: 1 type: TYPE_INT64}}";

  @TempDir Path folder;

  public interface Released {
    List<String> names(long id);
  }

  public interface WithADefault {
    List<String> names(long id);

    default void more() {}
  }

  public interface WithMoreToImplement {
    List<String> names(long id);

    void more();
  }

  public interface WithOtherElements {
    List<Long> names(long id);
  }

  public interface WithACheckedFailure {
    List<String> names(long id) throws IOException;
  }

  private Promises promising(List<String> lines) throws IOException {
    return new Promises(Files.write(folder.resolve("promises.txt"), lines));
  }

  private void assertBreaks(List<String> released, List<String> changed) throws IOException {
    Promises promises = promising(released);
    for (boolean accept : List.of(false, true)) {
      assertThatThrownBy(() -> promises.check(changed, accept)).hasMessageContaining("breaks");
    }
    assertThat(Files.readAllLines(promises.file())).isEqualTo(released);
  }

  private void assertAdds(List<String> released, List<String> changed) throws IOException {
    Promises promises = promising(released);
    assertThatThrownBy(() -> promises.check(changed, false)).hasMessageContaining("hide them");
    promises.check(changed, true);
    promises.check(changed, false);
  }

  private static List<String> java(Class<?> type) throws IllegalAccessException {
    return JavaSurface.of(type).stream().map(line -> line.replaceFirst(".*?: ", "")).toList();
  }

  @ParameterizedTest
  @ValueSource(
      classes = {WithMoreToImplement.class, WithOtherElements.class, WithACheckedFailure.class})
  void aChangedInterfaceBreaks(Class<?> changed) throws Exception {
    assertBreaks(java(Released.class), java(changed));
  }

  @Test
  void aDefaultMethodAdds() throws Exception {
    assertAdds(java(Released.class), java(WithADefault.class));
  }

  private static List<String> command(String flag, boolean required) {
    return CommandSurface.of(
        CommandSpec.create()
            .addOption(OptionSpec.builder(flag).type(Path.class).required(required).build()));
  }

  @Test
  void aRenamedOrNewlyRequiredFlagBreaks() throws IOException {
    assertBreaks(command("--out", false), command("--output", false));
    assertBreaks(command("--out", false), command("--out", true));
    assertAdds(CommandSurface.of(CommandSpec.create()), command("--out", false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"[id]|[id, title]", "title:|name:", "integer|string", "string|string, maxLength: 9"})
  void aChangedSchemaBreaks(String old, String changed) throws IOException {
    assertBreaks(HttpSurface.of(SCHEMA), HttpSurface.of(SCHEMA.replace(old, changed)));
  }

  @Test
  void anOptionalFieldAddsAndProseIsFree() throws IOException {
    assertAdds(
        HttpSurface.of(SCHEMA), HttpSurface.of(SCHEMA.replace("{id:", "{n: {type: number}, id:")));
    assertThat(HttpSurface.of(SCHEMA.replace("old", "new"))).isEqualTo(HttpSurface.of(SCHEMA));
  }

  private static List<String> proto(String text) throws Exception {
    return GrpcSurface.of(
        FileDescriptor.buildFrom(
            TextFormat.parse(text, FileDescriptorProto.class), new FileDescriptor[0]));
  }

  @ParameterizedTest
  @CsvSource({"number: 1,number: 2", "INT64,SINT64", "id,key"})
  void aChangedFieldBreaks(String old, String changed) throws Exception {
    assertBreaks(proto(PROTO), proto(PROTO.replace(old, changed)));
  }
}
