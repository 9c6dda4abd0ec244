package io.snbkit.files.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import io.snbkit.files.TextFiles;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;

/**
 * How a delimited file is written.
 *
 * @param linesBefore how many lines come before the first row of data
 */
record CsvDialect(char separator, boolean quoted, int linesBefore) {
  static final String SEPARATORS = "|,;\t";

  /** A header or a first row is looked for in this many lines. */
  static final int OPENING_LINES = 50;

  // This is the second half of a surrogate pair, with which no field can start.
  private static final char NO_QUOTE = 0xDC00;

  /** Datagen never quotes, so between pipes a quote is text, unless the line starts with one. */
  static List<CsvDialect> candidates(String line, int linesBefore) {
    return SEPARATORS
        .chars()
        .mapToObj(c -> new CsvDialect((char) c, c != '|' || line.startsWith("\""), linesBefore))
        .toList();
  }

  /** Returns the fields of one line, or the whole line if it cannot be split. */
  List<String> split(String line) {
    try {
      return line.isEmpty() ? List.of() : parser().ofSingleCsvRecord(handler(), line).getFields();
    } catch (CsvParseException e) {
      return List.of(line);
    }
  }

  Iterator<CsvRecord> records(Reader text) {
    return parser().build(handler(), text).iterator();
  }

  private CsvReader.CsvReaderBuilder parser() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .quoteCharacter(quoted ? '"' : NO_QUOTE)
        .skipEmptyLines(false)
        .maxBufferSize(2 * TextFiles.MAX_LINE_BYTES)
        .allowExtraFields(true)
        .allowMissingFields(true);
  }

  private static CsvRecordHandler handler() {
    int most = TextFiles.MAX_LINE_BYTES;
    return CsvRecordHandler.of(limits -> limits.maxFieldSize(most).maxRecordSize(most));
  }
}
