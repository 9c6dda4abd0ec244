package io.snbkit.http.internal;

import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.remote.Wire;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.ProtocolException;
import java.util.Arrays;

/**
 * Reads one response to a GET or a POST, as RFC 9112 frames it. It keeps only the headers that the
 * connector needs, since a general client's header objects cost more than the rest of a short call.
 */
final class AnswerParser {
  private static final String VERSION = "HTTP/1.";
  private static final int STATUS_START = "HTTP/1.1 ".length();
  private static final int STATUS_END = STATUS_START + 3;
  private static final int MAX_HEADER_LINES = 256;
  private static final int MAX_EMPTY_LINES = 10;
  // A stated length gets only this much memory before its bytes have come.
  private static final int TRUSTED_BYTES = 64 << 10;
  private static final byte[] EMPTY = {};

  private final AnswerInput in;
  private int status;
  private boolean persistent;
  private boolean closes;
  private boolean chunked;
  private long statedLength;
  private BodyEncoding encoding = BodyEncoding.JSON;
  private boolean offersProtobuf;
  private byte[] body = EMPTY;
  private int size;

  AnswerParser(AnswerInput in) {
    this.in = in;
  }

  /**
   * Returns the final response, and skips those with a status below 200.
   *
   * @throws ProtocolException if the bytes are not HTTP
   * @throws io.snbkit.sdk.InvalidArgumentException if the body is too large
   */
  HttpTransport.Answer read() throws IOException {
    do {
      readStatus();
      readFields(true);
    } while (status < HttpURLConnection.HTTP_OK);
    if (status != HttpURLConnection.HTTP_NO_CONTENT
        && status != HttpURLConnection.HTTP_NOT_MODIFIED) {
      readBody();
    } else {
      // These have no body. One that is announced all the same would pass for the next answer.
      closes |= chunked || statedLength > 0;
    }
    return new HttpTransport.Answer(
        status, size == body.length ? body : Arrays.copyOf(body, size), encoding, offersProtobuf);
  }

  /** Tells whether the connection can carry another request after the response that was read. */
  boolean keepsAlive() {
    return persistent && !closes;
  }

  private void readStatus() throws IOException {
    String line = in.line();
    for (int skipped = 0; line.isEmpty() && skipped < MAX_EMPTY_LINES; skipped++) {
      line = in.line();
    }
    boolean framed =
        line.startsWith(VERSION)
            && line.length() >= STATUS_END
            && line.charAt(STATUS_START - 1) == ' '
            && (line.length() == STATUS_END || line.charAt(STATUS_END) == ' ');
    status = framed ? (int) number(line, STATUS_START, STATUS_END, 10) : -1;
    if (status < 100) {
      throw new ProtocolException("it starts with " + line);
    }
    persistent = line.charAt(VERSION.length()) != '0';
    chunked = false;
    statedLength = -1;
    encoding = BodyEncoding.JSON;
    offersProtobuf = false;
  }

  /** Reads up to the next empty line. Trailers are fields too, but say nothing of the framing. */
  private void readFields(boolean areHeaders) throws IOException {
    String field = "";
    for (int lines = 0; lines <= MAX_HEADER_LINES; lines++) {
      String line = in.line();
      if (line.isEmpty()) {
        return;
      }
      field = field.isEmpty() ? line : field + line;
      if (field.length() > AnswerInput.MAX_LINE_BYTES) {
        throw AnswerInput.lineTooLong();
      }
      if (!in.atFoldedLine()) {
        if (areHeaders) {
          note(field);
        }
        field = "";
      }
    }
    throw new ProtocolException("it has over %s lines of headers".formatted(MAX_HEADER_LINES));
  }

  private void note(String header) throws ProtocolException {
    int colon = header.indexOf(':');
    if (colon < 0) {
      throw new ProtocolException("it has a header without a colon");
    }
    if (isNamed(header, colon, "content-length")) {
      String value = header.substring(colon + 1).trim();
      long length = number(value, 0, value.length(), 10);
      if (length < 0 || (statedLength >= 0 && length != statedLength)) {
        throw new ProtocolException("it has a wrong " + header);
      }
      statedLength = length;
    } else if (isNamed(header, colon, "content-type")) {
      encoding = BodyEncoding.of(header.substring(colon + 1).trim());
    } else if (isNamed(header, colon, BodyEncoding.OFFER_HEADER)) {
      offersProtobuf |= BodyEncoding.offersProtobuf(header.substring(colon + 1).trim());
    } else if (isNamed(header, colon, "transfer-encoding")) {
      if (chunked || !header.substring(colon + 1).trim().equalsIgnoreCase("chunked")) {
        throw new ProtocolException("it has an unknown " + header);
      }
      chunked = true;
    } else if (isNamed(header, colon, "connection")) {
      for (String option : header.substring(colon + 1).split(",", -1)) {
        closes |= option.trim().equalsIgnoreCase("close");
        persistent |= option.trim().equalsIgnoreCase("keep-alive");
      }
    }
  }

  private static boolean isNamed(String header, int colon, String name) {
    return colon == name.length() && header.regionMatches(true, 0, name, 0, colon);
  }

  private void readBody() throws IOException {
    if (chunked) {
      // With two framings, a proxy on the way may have ended the answer somewhere else.
      closes |= statedLength >= 0;
      readChunks();
    } else if (statedLength >= 0) {
      require(statedLength);
    } else {
      closes = true;
      if (collect(Wire.MAX_REPLY_BYTES + 1)) {
        throw Wire.replyTooLarge();
      }
    }
  }

  private void readChunks() throws IOException {
    for (long length = chunkLength(); length > 0; length = chunkLength()) {
      require(length);
      if (!in.line().isEmpty()) {
        throw new ProtocolException("a chunk of it is longer than it says");
      }
    }
    readFields(false);
  }

  private long chunkLength() throws IOException {
    String line = in.line();
    int extension = line.indexOf(';');
    String digits = (extension < 0 ? line : line.substring(0, extension)).trim();
    long length = number(digits, 0, digits.length(), 16);
    if (length < 0) {
      throw new ProtocolException("a chunk of it has no length");
    }
    return length;
  }

  private void require(long count) throws IOException {
    if (size + count > Wire.MAX_REPLY_BYTES) {
      throw Wire.replyTooLarge();
    }
    if (!collect(size + (int) count)) {
      throw new IOException("the connection was closed in the middle of the answer");
    }
  }

  /** Reads until the body has {@code total} bytes. Returns false if the connection ends before. */
  private boolean collect(int total) throws IOException {
    while (size < total) {
      if (size == body.length) {
        int most = chunked ? Wire.MAX_REPLY_BYTES : total;
        int wanted = Math.max(Math.min(total, TRUSTED_BYTES), 2 * size);
        body = Arrays.copyOf(body, Math.min(most, wanted));
      }
      int count = in.read(body, size, Math.min(total, body.length) - size);
      if (count < 0) {
        return false;
      }
      size += count;
    }
    return true;
  }

  /** Returns -1 for anything but digits. The JDK's parsers would take a sign. */
  private static long number(String text, int start, int end, int radix) {
    long value = start == end ? -1 : 0;
    for (int at = start; at < end; at++) {
      int digit = Character.digit(text.charAt(at), radix);
      if (digit < 0) {
        return -1;
      }
      // The cap is beyond any limit, and keeps the value from overflowing.
      value = Math.min(value * radix + digit, Integer.MAX_VALUE);
    }
    return value;
  }
}
