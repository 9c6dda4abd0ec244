package io.snbkit.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** An OpenAPI document without its prose. A schema's constraints share a line. */
final class HttpSurface {
  private static final Set<String> PROSE =
      Set.of("description", "summary", "title", "example", "examples", "license");

  private HttpSurface() {}

  static List<String> of(String yaml) throws IOException {
    List<String> lines = new ArrayList<>();
    add("", new YAMLMapper().readTree(yaml), lines);
    return lines;
  }

  private static void add(String path, JsonNode node, List<String> lines) {
    if (node.isValueNode() || node.isEmpty()) {
      lines.add((path + ": " + node).strip());
    } else if (node.isArray()) {
      node.forEach(element -> add(path, element, lines));
    } else {
      // Here the keys are the names of fields, and one of those may well be "title".
      boolean fields = path.endsWith(" properties");
      Map<String, String> own = new TreeMap<>();
      for (Map.Entry<String, JsonNode> entry : node.properties()) {
        JsonNode value = entry.getValue();
        if (!fields && PROSE.contains(entry.getKey())) {
          continue;
        }
        if (value.isValueNode() || (!fields && entry.getKey().equals("required"))) {
          own.put(entry.getKey(), value.toString().replace("\"", ""));
        } else {
          add(path + " " + entry.getKey(), value, lines);
        }
      }
      if (!own.isEmpty()) {
        lines.add((path + ": " + own).strip());
      }
    }
  }
}
