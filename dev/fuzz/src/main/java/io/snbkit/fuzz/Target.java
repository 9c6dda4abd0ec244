package io.snbkit.fuzz;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The parsers that share a run and a corpus. */
public enum Target {
  GRAPH,
  UPDATES,
  PARAMETERS,
  BI_DATA,
  BI_PARAMETERS,
  VALIDATION,
  COMPRESSED,
  PROPERTIES,
  RESULTS_LOG,
  BI_RESULTS,
  JOURNAL,
  HISTORY,
  JSON_REQUESTS,
  JSON_REPLIES,
  PROTOBUF_REQUESTS,
  PROTOBUF_REPLIES,
  HTTP_LEAN,
  OKHTTP,
  ADDRESSES,
  VALUES,
  COMMITS;

  /** Creates the parsers, which keep their files in the empty {@code folder}. */
  List<Parser> parsers(Path folder) throws IOException {
    return switch (this) {
      case GRAPH -> DataParsers.graph(folder);
      case UPDATES -> DataParsers.updates(folder);
      case PARAMETERS -> DataParsers.parameters(folder);
      case BI_DATA -> BiParsers.data(folder);
      case BI_PARAMETERS -> BiParsers.parameters(folder);
      case COMMITS -> DataParsers.commits(folder);
      case VALIDATION -> RunFileParsers.validation(folder);
      case COMPRESSED -> RunFileParsers.compressed(folder);
      case PROPERTIES -> RunFileParsers.properties(folder);
      case RESULTS_LOG -> RunFileParsers.resultsLog(folder);
      case BI_RESULTS -> RunFileParsers.biResults(folder);
      case JOURNAL -> RunFileParsers.journal(folder);
      case HISTORY -> RunFileParsers.history(folder);
      case JSON_REQUESTS -> WireParsers.jsonRequests();
      case JSON_REPLIES -> WireParsers.jsonReplies();
      case PROTOBUF_REQUESTS -> WireParsers.protobufRequests();
      case PROTOBUF_REPLIES -> WireParsers.protobufReplies();
      case HTTP_LEAN, OKHTTP -> HttpReplies.parsers(EnumNames.id(this));
      case ADDRESSES -> TextParsers.addresses();
      case VALUES -> TextParsers.values();
    };
  }

  static Target named(String name) {
    return EnumNames.parse(Target.class, name, Map.of());
  }

  /** Prints the targets that are named, or all of them if none is. */
  public static void main(String[] names) {
    try {
      (names.length == 0 ? Arrays.stream(values()) : Arrays.stream(names).map(Target::named))
          .forEach(target -> System.out.println(EnumNames.id(target)));
    } catch (InvalidArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }
}
