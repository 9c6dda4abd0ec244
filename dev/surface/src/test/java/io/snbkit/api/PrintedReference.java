package io.snbkit.api;

import io.snbkit.queries.reference.OperationReference;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an operation's reference text back, so that the tests judge what a user sees. */
record PrintedReference(String text) {
  record Field(String name, String type) {}

  private static final Pattern FIELD =
      Pattern.compile("(?m)^ {2,3}(?:\\d+\\. )?([\\w.]+) {2,}(\\S+(?: \\S+)*)");

  static PrintedReference of(OperationType type) {
    return new PrintedReference(OperationReference.text(type));
  }

  static String oneLine(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }

  String task() {
    return oneLine(text.split("\n\n")[1]);
  }

  List<Field> table(String heading) {
    return Stream.of(text.split("\n\n"))
        .filter(paragraph -> paragraph.startsWith(heading))
        .flatMap(paragraph -> FIELD.matcher(paragraph).results())
        .map(row -> new Field(row.group(1), row.group(2)))
        .toList();
  }

  /** Returns the sentences after a label such as {@code Order}, unless they say "none". */
  Optional<String> rule(String label) {
    return Pattern.compile("(?m)^" + label + ": (?![Nn]one)(.*(?:\n +.*)*)")
        .matcher(text)
        .results()
        .map(rule -> oneLine(rule.group(1)))
        .findFirst();
  }
}
