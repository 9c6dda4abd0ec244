package io.snbkit.report.evidence;

import io.snbkit.results.json.AcidJson;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.BiValidationJson;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.results.json.DriverJson;
import io.snbkit.results.json.DurabilityJson;
import io.snbkit.results.json.LoadJson;
import io.snbkit.results.json.ValidationJson;
import java.util.List;
import java.util.Map;

/** The commands whose results the report of each workload shows. */
public enum ResultKinds {
  INTERACTIVE("validate, compare, driver, acid, durability, load or calibrate"),
  BI("'bi validate', acid or calibrate");

  /** Lists the commands for a message. */
  final String names;

  ResultKinds(String names) {
    this.names = names;
  }

  /** Returns each result's check and the class of its fields, in the order of a report's JSON. */
  List<Map.Entry<String, Class<?>>> commands() {
    return switch (this) {
      case INTERACTIVE ->
          List.of(
              Map.entry("calibrate", CalibrationJson.class),
              Map.entry("load", LoadJson.class),
              Map.entry("driver", DriverJson.class),
              Map.entry("validate", ValidationJson.class),
              Map.entry("compare", ValidationJson.class),
              Map.entry(AnswersJson.CHECK, AnswersJson.class),
              Map.entry("acid", AcidJson.class),
              Map.entry("durability", DurabilityJson.class));

      case BI ->
          List.of(
              Map.entry("calibrate", CalibrationJson.class),
              Map.entry(BiValidationJson.CHECK, BiValidationJson.class),
              Map.entry("acid", AcidJson.class));
    };
  }
}
