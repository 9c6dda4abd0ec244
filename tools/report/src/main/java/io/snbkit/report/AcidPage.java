package io.snbkit.report;

import io.snbkit.report.page.Page;
import io.snbkit.report.page.PageFormat;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Cell;
import io.snbkit.report.page.Section.Table;
import io.snbkit.report.page.Section.Tile;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.AcidJson;
import io.snbkit.results.json.TimelineJson;
import io.snbkit.sdk.text.EnumNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The HTML page of one run of the ACID suite, which needs no benchmark run beside it. */
public final class AcidPage {
  private AcidPage() {}

  /** The check's fields must be those of the ACID suite. */
  public static String render(CheckReport check) {
    AcidJson acid = (AcidJson) check.fields();
    List<Section> sections = new ArrayList<>(List.of(verdict(check, acid)));
    TimelineJson timeline = acid.timeline();
    if (timeline != null) {
      Section course = new Section(acid.faults().isEmpty() ? "The history" : "Faults");
      FaultPlots.addTo(course, timeline, acid.faults());
      sections.add(course);
    }
    sections.add(tests(acid));
    return PageFormat.HTML.render(
        new Page(
            Page.INTERACTIVE,
            "ACID report",
            acid.backend().isEmpty() ? "An unnamed backend" : acid.backend(),
            "An anomaly is proof that the backend lacks every model which forbids it.",
            "A pass is evidence, but not proof.",
            sections));
  }

  private static Section verdict(CheckReport check, AcidJson acid) {
    String verdict = EnumNames.id(check.verdict());
    List<String> summary = check.summary().lines().map(String::strip).toList();
    return new Section("Verdict")
        .tiles(
            new Tile("snbkit acid", Cell.judged(verdict, verdict)),
            tile("Setting", Optional.ofNullable(acid.isolation())),
            tile("Judged as", Optional.ofNullable(acid.claim())),
            tile("Strongest not refuted", Optional.ofNullable(acid.strongestModel())),
            tile("Faults tested", acid.faultsTested().stream().reduce((a, b) -> a + ", " + b)))
        .paragraph(summary.get(0))
        .list(summary.subList(1, summary.size()));
  }

  private static Tile tile(String label, Optional<String> value) {
    return new Tile(label, value.orElse("none"));
  }

  private static Section tests(AcidJson acid) {
    Section section = new Section("Tests");
    Table table = section.table("Tier", "Test", "Outcome", "Found");
    for (Map.Entry<String, List<AcidJson.Test>> tier :
        List.of(
            Map.entry("schedules", acid.tests()),
            Map.entry("specification", acid.specification()),
            Map.entry("history", acid.history()),
            Map.entry("updates", acid.updates()))) {
      for (AcidJson.Test test : tier.getValue()) {
        table.row(
            Cell.judged(tier.getKey(), "name"),
            Cell.judged(test.name(), "name"),
            CheckSections.outcome(test),
            test.detail());
        if (!test.witness().isEmpty()) {
          section.heading("%s in the %s: %s".formatted(test.name(), tier.getKey(), test.detail()));
          section.lines(test.witness());
        }
      }
    }
    return section;
  }
}
