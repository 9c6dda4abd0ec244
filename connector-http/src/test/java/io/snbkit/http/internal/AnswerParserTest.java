package io.snbkit.http.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnswerParserTest {
  private static final String OK = "HTTP/1.1 200 OK\r\n";
  private static final String CHUNKED = OK + "Transfer-Encoding: chunked\r\n\r\n";
  private static final String NEXT = "HTTP/1.1 404 X\r\nContent-Length: 4\r\n\r\nnext";
  private static final List<String> HELLOS =
      List.of(
          OK + "Content-Length: 5\r\n\r\nhello",
          "\r\nHTTP/1.1 200\nCONTENT-LENGTH:5 \n\nhello",
          OK + "Content-Length: 5\r\nContent-Length: 5\r\n\r\nhello",
          OK + "X-Old: a\r\n Content-Length: 1\r\nContent-Length:\r\n\t5\r\n\r\nhello",
          "HTTP/1.1 103 X\r\nContent-Length: 9\r\n\r\n" + OK + "Content-Length: 5\r\n\r\nhello",
          CHUNKED + "2\r\nhe\r\n003 ;a=b\r\nllo\r\n0\r\nConnection: close\r\n\r\n");

  /** Gives at most {@code piece} bytes to each read, as a network may. */
  private static AnswerInput input(String text, int piece) {
    return new AnswerInput(
        new ByteArrayInputStream(text.getBytes(ISO_8859_1)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, piece));
          }
        });
  }

  private static AnswerParser parser(String text) {
    return new AnswerParser(input(text, Integer.MAX_VALUE));
  }

  private static String body(AnswerParser parser) throws IOException {
    return new String(parser.read().body(), ISO_8859_1);
  }

  @Test
  void anAnswerEndsAtTheSameByteHoweverItArrives() throws IOException {
    for (String hello : HELLOS) {
      for (int piece = 1; piece <= hello.length() + NEXT.length(); piece++) {
        AnswerInput in = input(hello + NEXT, piece);
        AnswerParser first = new AnswerParser(in);

        assertThat(body(first)).as(hello).isEqualTo("hello");
        assertThat(first.keepsAlive()).as(hello).isTrue();
        assertThat(body(new AnswerParser(in))).as(hello).isEqualTo("next");
      }
    }
  }

  @Test
  void anAnswerThatIsCutOffAnywhereFails() {
    for (String hello : HELLOS) {
      for (int length = 0; length < hello.length(); length++) {
        assertThatThrownBy(parser(hello.substring(0, length))::read)
            .isInstanceOf(IOException.class);
      }
    }
  }

  @Test
  void aBodyMayOutgrowEveryBufferInEachFraming() throws IOException {
    String text = IntStream.range(0, 40_000).mapToObj(n -> n + " ").collect(Collectors.joining());
    String chunk = Integer.toHexString(text.length()) + "\r\n" + text + "\r\n";

    assertThat(body(parser(OK + "Content-Length: " + text.length() + "\r\n\r\n" + text + NEXT)))
        .isEqualTo(text);
    assertThat(body(parser(CHUNKED + chunk + chunk + "0\r\n\r\n"))).isEqualTo(text + text);
    assertThat(body(parser(OK + "\r\n" + text))).isEqualTo(text);
  }

  @Test
  void aConnectionEndsUnlessTheEndOfItsAnswerIsCertain() throws IOException {
    for (String answer :
        List.of(
            OK + "\r\nhello",
            OK
                + "Content-Length: 2\r\n"
                + "Transfer-Encoding: chunked\r\n\r\n"
                + "5\r\n"
                + "hello\r\n"
                + "0\r\n\r\n")) {
      AnswerParser parser = parser(answer);

      assertThat(body(parser)).isEqualTo("hello");
      assertThat(parser.keepsAlive()).isFalse();
    }
  }

  @Test
  void aConnectionEndsAfterABodyThatItsStatusForbids() throws IOException {
    AnswerParser wrong = parser("HTTP/1.1 204 X\r\nContent-Length: 2\r\n\r\n{}");
    AnswerParser right = parser("HTTP/1.1 204 X\r\nContent-Length: 0\r\n\r\n");

    assertThat(body(wrong) + body(right)).isEmpty();
    assertThat(wrong.keepsAlive()).isFalse();
    assertThat(right.keepsAlive()).isTrue();
  }

  @Test
  void unclearFramingIsRefused() {
    for (String answer :
        List.of(
            "HTTP/1.1 2000 X\r\n\r\n",
            "HTTP/1.1 +20 X\r\n\r\n",
            "\r\n".repeat(100),
            OK + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nab",
            OK + "Content-Length: +1\r\n\r\na",
            OK + "Content-Length:\r\n\r\n",
            OK + "Transfer-Encoding: gzip, chunked\r\n\r\n0\r\n\r\n",
            OK + "no colon\r\n\r\n",
            OK + "A: b\r\n".repeat(300) + "\r\n",
            OK + "A: " + "b".repeat(70_000) + "\r\n\r\n",
            OK + "A: b\r\n" + (" " + "b".repeat(40_000) + "\r\n").repeat(2) + "\r\n",
            CHUNKED + "-1\r\n\r\n",
            CHUNKED + "1\r\nab\r\n0\r\n\r\n")) {
      assertThatThrownBy(parser(answer)::read).isInstanceOf(ProtocolException.class);
    }
  }

  @Test
  void aLengthThatWouldOverflowIsTooLarge() {
    for (String answer :
        List.of(
            OK + "Content-Length: 18446744073709551617\r\n\r\na",
            CHUNKED + "1\r\na\r\n10000000000000001\r\na\r\n0\r\n\r\n")) {
      assertThatThrownBy(parser(answer)::read).isInstanceOf(InvalidArgumentException.class);
    }
  }
}
