package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;

/** The ways in which people save a file. */
enum FileForm {
  CRLF(Needs.TEXT, text -> text.replace("\n", "\r\n")),
  BYTE_ORDER_MARK(Needs.TEXT, text -> "\uFEFF" + text),
  BLANK_LINES(Needs.TEXT, text -> "\n" + text.replace("\n", "\n\n \n")),
  NO_FINAL_NEWLINE(Needs.TEXT, text -> text.replaceFirst("\n\\z", "")),
  GZIP(Needs.TEXT, text -> text),
  ZSTD(Needs.TEXT, text -> text),
  BESIDE_ITS_GZIP(Needs.TEXT, text -> text),
  NAME_IN_CAPITALS(Needs.TEXT, text -> text),
  TITLE(Needs.ROWS, text -> "Export of 2024-01-15, \"draft\n\n" + text),
  EMPTY_CELLS(Needs.ROWS, text -> text.replace("\n", "||\n|||\n")),
  COMMAS(Needs.ROWS, spreadsheet(",", ".*[\",].*")),
  SEMICOLONS(Needs.ROWS, spreadsheet(";", ".*[\";].*")),
  TABS(Needs.ROWS, spreadsheet("\t", ".*[\"\t].*")),
  ALL_QUOTED(Needs.ROWS, spreadsheet("|", ".*")),
  TEXT_QUOTED(Needs.ROWS, spreadsheet("|", "(?!-?[0-9]+$).*")),
  DATES_WITH_Z(Needs.ROWS, dates("Z")),
  DATES_WITH_OFFSET(Needs.ROWS, dates("+00:00")),
  HEADER_IN_CAPITALS(
      Needs.HEADER,
      text ->
          text.substring(0, text.indexOf('\n')).toUpperCase(Locale.ROOT)
              + text.substring(text.indexOf('\n'))),
  LAST_COLUMN_FIRST(Needs.HEADER, FileForm::lastColumnFirst);

  /** What a file must have for a form to apply. Each includes those before it. */
  enum Needs {
    TEXT,
    ROWS,
    HEADER
  }

  final Needs needs;
  private final UnaryOperator<String> change;

  FileForm(Needs needs, UnaryOperator<String> change) {
    this.needs = needs;
    this.change = change;
  }

  private static UnaryOperator<String> eachRow(Function<List<String>, String> change) {
    return text ->
        text.lines()
            .map(line -> change.apply(new ArrayList<>(List.of(line.split("\\|", -1)))) + "\n")
            .collect(Collectors.joining());
  }

  private static UnaryOperator<String> spreadsheet(String separator, String quotedIf) {
    Pattern quoted = Pattern.compile(quotedIf);
    return eachRow(
        row ->
            row.stream()
                .map(
                    cell ->
                        quoted.matcher(cell).matches()
                            ? '"' + cell.replace("\"", "\"\"") + '"'
                            : cell)
                .collect(Collectors.joining(separator)));
  }

  /** Two columns of one name can only be told apart by their order. */
  private static String lastColumnFirst(String text) {
    int distance = text.matches("(?s)([\\w.]+)\\|\\1\n.*") ? 0 : 1;
    return eachRow(
            row -> {
              Collections.rotate(row, distance);
              return String.join("|", row);
            })
        .apply(text);
  }

  /** No id of the sample is among the milliseconds from 2010 to 2023. */
  private static UnaryOperator<String> dates(String offset) {
    Pattern millis = Pattern.compile("(?<![0-9])1(2[6-9]|[3-6][0-9]|70)[0-9]{10}(?![0-9])");
    return text ->
        millis
            .matcher(text)
            .replaceAll(
                found ->
                    (text.startsWith("{") ? "\"%s\"" : "%s")
                        .formatted(
                            Instant.ofEpochMilli(Long.parseLong(found.group()))
                                .toString()
                                .replace("Z", offset)));
  }

  /** Replaces the file, and returns whether anything has changed. */
  boolean saveAgain(Path file) throws IOException {
    String text = Files.readString(file);
    String changed = change.apply(text);
    if (this != BESIDE_ITS_GZIP) {
      Files.delete(file);
    }
    try (OutputStream out =
        switch (this) {
          case GZIP, BESIDE_ITS_GZIP ->
              new GZIPOutputStream(Files.newOutputStream(Path.of(file + ".gz")));
          case ZSTD -> new ZstdOutputStream(Files.newOutputStream(Path.of(file + ".zst")));
          case NAME_IN_CAPITALS ->
              Files.newOutputStream(
                  file.resolveSibling(file.getFileName().toString().toUpperCase(Locale.ROOT)));
          default -> Files.newOutputStream(file);
        }) {
      out.write(changed.getBytes(UTF_8));
    }
    return !changed.equals(text) || EnumSet.range(GZIP, NAME_IN_CAPITALS).contains(this);
  }
}
