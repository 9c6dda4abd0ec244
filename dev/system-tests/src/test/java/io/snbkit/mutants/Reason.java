package io.snbkit.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One rule of {@code mutant-reasons.txt}, which says why the mutants that it covers may pass. */
record Reason(Kind kind, String sentence, String rule, Pattern names) {
  /** The file explains these. */
  enum Kind {
    UNSEEN,
    IMPOSSIBLE,
    MISSED
  }

  static List<Reason> all() throws IOException {
    try (InputStream file = Reason.class.getResourceAsStream("/mutant-reasons.txt")) {
      return parse(new String(file.readAllBytes(), UTF_8));
    }
  }

  static List<Reason> parse(String text) {
    List<Reason> all = new ArrayList<>();
    Map<String, String> definitions = new HashMap<>();
    String[] heading = {};
    for (String line :
        text.lines().filter(one -> !one.isBlank() && !one.startsWith("#")).toList()) {
      if (line.startsWith(" ")) {
        String regex = line.strip();
        for (Map.Entry<String, String> definition : definitions.entrySet()) {
          regex = regex.replace("<" + definition.getKey() + ">", definition.getValue());
        }
        all.add(
            new Reason(Kind.valueOf(heading[0]), heading[1], line.strip(), Pattern.compile(regex)));
      } else if (line.matches("\\w+ = .*")) {
        String[] definition = line.split(" = ", 2);
        definitions.put(definition[0], definition[1]);
      } else {
        heading = line.split(": ", 2);
      }
    }
    return all;
  }

  boolean covers(String mutant) {
    return names.matcher(mutant).matches();
  }
}
