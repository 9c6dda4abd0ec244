package io.snbkit.acid.internal.history;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import us.bpsm.edn.Tag;
import us.bpsm.edn.parser.Parseable;
import us.bpsm.edn.printer.Printers;
import us.bpsm.edn.util.CharClassify;

/**
 * Hands a history's text to the EDN parser, and counts its lines. Jepsen's errors hold whatever
 * Clojure prints, such as {@code :can't-join}, {@code 0x4bd07fe5} and {@code ##NaN}, which the
 * parser would refuse. So every word but the plainest reaches it as a string with the tag {@link
 * #WORD}.
 */
final class EdnText implements Parseable {
  static final Tag WORD = Tag.newTag("snbkit", "word");

  private static final Pattern PLAIN =
      Pattern.compile(
          "[+-]?[0-9]{1,99}(N|(\\.[0-9]{1,99})?([eE][+-]?[0-9]{1,3})?M?)|nil|true|false|#"
              + "|(:|#:?)[a-zA-Z][\\w.?!-]*+(/[a-zA-Z][\\w.?!-]*+)?");
  private static final String PUNCTUATION = "()[]{}\";";

  private final Reader in;
  private final char[] chunk = new char[8192];
  private int chunkAt;
  private int chunkEnd;
  private long line = 1;
  private int previous;
  private int sinceValueBegan;
  // This is the bracket, string or word that the parser is reading.
  private final StringBuilder piece = new StringBuilder();
  private int pieceAt;

  EdnText(Reader in) {
    this.in = in;
  }

  long line() {
    return line;
  }

  /** Moves to the next value, and returns its first character without taking it. */
  int peekValue() throws IOException {
    int next;
    do {
      sinceValueBegan = 0;
      next = read();
    } while (next != END_OF_INPUT && CharClassify.isWhitespace((char) next));
    unread(next);
    return next;
  }

  /** Tells whether the next value is marked to be left out. */
  boolean isAtDiscard() {
    return "#_".contentEquals(piece);
  }

  @Override
  public int read() throws IOException {
    if (pieceAt == piece.length()) {
      nextPiece();
    }
    return pieceAt == piece.length() ? END_OF_INPUT : piece.charAt(pieceAt++);
  }

  @Override
  public void unread(int character) {
    pieceAt -= character == END_OF_INPUT ? 0 : 1;
  }

  private void nextPiece() throws IOException {
    piece.setLength(0);
    pieceAt = 0;
    int first = take();
    if (first == '"') {
      for (int next = take(); next != '"' && next != END_OF_INPUT; next = take()) {
        if (next == '\\') {
          take();
        }
      }
    } else if (first == ';') {
      while (peek() != END_OF_INPUT && !TextFiles.isLineBreak(peek())) {
        take();
      }
      piece.replace(0, piece.length(), " ");
    } else if (first == '#' && peek() == '_') {
      take();
    } else if (isInWord(first)) {
      word(first);
    }
  }

  private void word(int first) throws IOException {
    if (first == '\\') {
      take();
    }
    boolean digits = CharClassify.isDigit((char) first);
    while (isInWord(peek())) {
      digits &= CharClassify.isDigit((char) take());
    }
    // Most of a history is small numbers, which need no pattern.
    if (!(digits && piece.length() < 20) && !PLAIN.matcher(piece).matches()) {
      piece.replace(0, piece.length(), WORD + Printers.printString(piece.toString()));
    }
  }

  private static boolean isInWord(int character) {
    return character != END_OF_INPUT
        && !CharClassify.isWhitespace((char) character)
        && PUNCTUATION.indexOf(character) < 0;
  }

  private int peek() throws IOException {
    if (chunkAt == chunkEnd) {
      chunkAt = 0;
      chunkEnd = Math.max(0, in.read(chunk));
    }
    return chunkAt == chunkEnd ? END_OF_INPUT : chunk[chunkAt];
  }

  /** Moves a character from the file to the piece. */
  private int take() throws IOException {
    int next = peek();
    if (next == END_OF_INPUT) {
      return next;
    }
    if (++sinceValueBegan > TextFiles.MAX_LINE_BYTES) {
      throw new InvalidArgumentException(
          "the operation is longer than %s MiB; close its quotes and brackets"
              .formatted(TextFiles.MAX_LINE_BYTES >> 20));
    }
    line += next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
    previous = next;
    chunkAt++;
    piece.append((char) next);
    return next;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
