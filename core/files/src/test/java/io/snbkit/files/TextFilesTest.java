package io.snbkit.files;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
  @TempDir Path folder;

  private static Map<String, String> latin1Properties(Path file) {
    return TextFiles.asMap(TextFiles.properties(file, TextFiles.readAsLatin1(file)));
  }

  /** For zstd with the window of {@code --long=28}, which is more than a decoder's default. */
  private static byte[] compressed(String ending, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        ending.equals("gz")
            ? new GZIPOutputStream(bytes)
            : new ZstdOutputStream(bytes).setLong(28)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zst"})
  void compressedFilesThatWereJoinedAreReadToTheEnd(String ending) throws IOException {
    Path file = folder.resolve("a." + ending);
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(compressed(ending, "a=1\n"));
      out.write(compressed(ending, "b=2\n"));
    }
    assertThat(latin1Properties(file)).isEqualTo(Map.of("a", "1", "b", "2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zst"})
  void aCompressedFileThatIsCutAnywhereIsRefused(String ending) throws IOException {
    byte[] whole = compressed(ending, "a=1\nb=2\n");
    for (int length = 0; length < whole.length; length++) {
      Path file = Files.write(folder.resolve("a." + ending), Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> TextFiles.properties(file), "%s bytes", length)
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("a." + ending + " is cut off");
    }
  }

  @Test
  void plainTextIsNotWrittenUnderACompressedName() {
    assertThatThrownBy(() -> TextFiles.write(folder.resolve("a.json.gz"), ""))
        .hasMessageContaining("call it a.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFFa=1\n", "a=1\n"})
  void propertiesInUtf16AreRefused(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("a"), text, UTF_16LE);
    assertThatThrownBy(() -> latin1Properties(file)).hasMessageContaining("as UTF-8");
    assertThatThrownBy(() -> TextFiles.properties(file)).hasMessageContaining("as UTF-8");
  }

  @Test
  void propertiesOfInteractiveV2AreNamedUnlessTheyAlsoServeV1() throws IOException {
    String v2 = "ldbc.snb.interactive.LdbcInsert1AddPerson_enable = true\n";
    Path file = Files.writeString(folder.resolve("a"), v2);
    assertThatThrownBy(() -> latin1Properties(file))
        .hasMessageContainingAll("LdbcInsert1AddPerson_enable", "belongs to Interactive v2");
    Files.writeString(file, v2 + v2.replace("Insert", "Update"));
    assertThat(latin1Properties(file)).hasSize(2);
  }

  @Test
  void aLineMayBeAsLongAsTheLimitAndNoLonger() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "a\r\n\n");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(4 + TextFiles.MAX_LINE_BYTES);
      try (var text = TextFiles.open(file)) {
        assertThat(text.transferTo(Writer.nullWriter())).isEqualTo(sparse.length());
      }
      sparse.setLength(5 + TextFiles.MAX_LINE_BYTES);
    }
    assertThatThrownBy(() -> TextFiles.properties(file))
        .hasMessageContaining("a, line 3: the line is longer than the limit of 64 MiB");
  }
}
