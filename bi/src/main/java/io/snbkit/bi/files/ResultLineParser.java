package io.snbkit.bi.files;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.ResultsFile.Misfit;
import io.snbkit.files.csv.CsvFiles;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses one line of {@code results.csv}. Numbers are taken from their digits, so that no id passes
 * through a double.
 *
 * @param strict whether a {@link Misfit} is refused
 */
record ResultLineParser(boolean strict) implements CsvFiles.PairSplitter {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();
  private static final String CELL = "\\s*+\"?(\\w{1,9})\"? *+[|,;\t]";
  private static final Pattern START = Pattern.compile(CELL + CELL);
  private static final Pattern ONE_CELL = Pattern.compile("(?s)\"([0-9]++\\|.*)\"[\\s,;]*+");
  private static final Pattern FINER_THAN_MILLIS = Pattern.compile("[.,][0-9]{3}0*+[1-9]");
  private static final String CUT_OFF = "the line ends inside its JSON, so it is cut off";

  Answer answer(String written) {
    // A spreadsheet that does not split at pipes saves the whole line as one quoted cell.
    Matcher cell = ONE_CELL.matcher(written);
    String line = cell.matches() ? cell.group(1).replace("\"\"", "\"") : written;
    Matcher start = START.matcher(line);
    if (!start.lookingAt()) {
      throw new InvalidArgumentException(complaint(line));
    }
    Variant variant =
        Variant.ofLabel(start.group(2))
            .filter(one -> start.group(1).equals(Integer.toString(one.query().number())))
            .orElseThrow(() -> new InvalidArgumentException(complaint(line)));
    List<String> pair = CsvFiles.splitJsonPair(line.substring(start.end()), this);
    try (JsonParser parameters = JSON.createParser(pair.get(0));
        JsonParser rows = JSON.createParser(pair.get(1))) {
      return new Answer(read(variant, parameters), rows(variant, rows));
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  @Override
  public int endOfFirstValue(String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      parser.nextToken();
      return (int) parser.skipChildren().currentLocation().getCharOffset();
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  @Override
  public String complaint(String text) {
    return "a line must be a query's number, its variant, its parameters and its rows, as in"
        + " 2|2a|{...}|[...], but this one has "
        + Display.value(text);
  }

  private static InvalidArgumentException malformed(IOException cause) {
    String reason = cause instanceof JacksonException json ? json.getOriginalMessage() : "";
    // What follows a colon is advice on Jackson's settings.
    String problem = "malformed JSON (%s)".formatted(Display.cut(reason.split(": ", 2)[0]));
    boolean cutOff = reason.startsWith("Unexpected end-of-input");
    return new InvalidArgumentException(cutOff ? CUT_OFF : problem, cause);
  }

  private static Read read(Variant variant, JsonParser json) throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    require(json.nextToken() == JsonToken.START_OBJECT, "the parameters are not a JSON object");
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      texts.put(json.currentName(), parameter(json));
    }
    require(json.nextToken() == null, "there is more text after the parameters");
    List<String> names = variant.query().parameters().stream().map(Field::name).toList();
    if (!texts.keySet().equals(Set.copyOf(names))) {
      throw new InvalidArgumentException(
          "%s has the parameters %s, and not %s"
              .formatted(variant, names, Display.cut(texts.keySet().toString())));
    }
    return Read.parse(variant, name -> Objects.requireNonNull(texts.get(name)));
  }

  /** LDBC's drivers write every parameter as a string, but others use numbers and arrays. */
  private static String parameter(JsonParser json) throws IOException {
    if (json.nextToken() != JsonToken.START_ARRAY) {
      return scalar(json);
    }
    List<String> elements = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      elements.add(scalar(json));
    }
    return String.join(";", elements);
  }

  private static String scalar(JsonParser json) throws IOException {
    require(
        json.hasToken(JsonToken.VALUE_STRING) || json.currentToken().isNumeric(),
        "a parameter is neither text nor a number");
    return json.getText();
  }

  private List<List<@Nullable Object>> rows(Variant variant, JsonParser json) throws IOException {
    Map<String, Field> columns = new HashMap<>();
    variant.query().columns().forEach(column -> columns.put(column.name(), column));
    List<List<@Nullable Object>> rows = new ArrayList<>();
    require(json.nextToken() == JsonToken.START_ARRAY, "the rows are not a JSON array");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      require(json.hasToken(JsonToken.START_OBJECT), "a row is not a JSON object");
      Map<String, @Nullable Object> values = new LinkedHashMap<>();
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        String key = json.currentName();
        values.put(key, value(key, columns.get(key), json));
      }
      rows.add(inOrder(variant.query().columns(), values, rows.size() + 1));
    }
    require(json.nextToken() == null, "there is more text after the rows");
    return rows;
  }

  private List<@Nullable Object> inOrder(
      List<Field> columns, Map<String, @Nullable Object> values, int rowNumber) {
    List<@Nullable Object> row = new ArrayList<>(columns.size());
    for (Field column : columns) {
      String key = column.name();
      row.add(values.containsKey(key) ? values.remove(key) : new Misfit(key, null));
    }
    row.addAll(values.values());
    for (Object value : row) {
      if (strict && value instanceof Misfit misfit) {
        String key = Display.value(misfit.key());
        throw new InvalidArgumentException(
            misfit.json() == null
                ? "row %s lacks the key %s".formatted(rowNumber, key)
                : "row %s has %s: %s, which does not fit the query's columns"
                    .formatted(rowNumber, key, Display.cut(misfit.json())));
      }
    }
    return row;
  }

  private static @Nullable Object value(String key, @Nullable Field column, JsonParser json)
      throws IOException {
    JsonToken token = json.nextToken();
    if (token.isStructStart()) {
      json.skipChildren();
      return new Misfit(key, token == JsonToken.START_ARRAY ? "[...]" : "{...}");
    }
    if (column != null && token == JsonToken.VALUE_NULL) {
      return null;
    }
    String text = json.getText();
    Object value = column == null ? null : typed(column, token, text);
    return value != null
        ? value
        : new Misfit(key, token == JsonToken.VALUE_STRING ? Display.value(text) : text);
  }

  /** Returns null for a value that is not of the column's type. */
  private static @Nullable Object typed(Field column, JsonToken token, String text) {
    try {
      return switch (column.type()) {
        case ID, INT -> token.isNumeric() ? new BigDecimal(text).longValueExact() : null;
        case FLOAT -> token.isNumeric() ? Double.valueOf(text) : null;
        case BOOL -> token.isBoolean() ? Boolean.valueOf(text) : null;
        case STRING, STRING_LIST -> token == JsonToken.VALUE_STRING ? text : null;
        case DATE, DATETIME ->
            FINER_THAN_MILLIS.matcher(text).find() ? null : TextValues.date(column.name(), text);
      };
    } catch (ArithmeticException | NumberFormatException | InvalidArgumentException e) {
      return null;
    }
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new InvalidArgumentException(problem);
    }
  }
}
