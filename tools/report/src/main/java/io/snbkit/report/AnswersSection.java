package io.snbkit.report;

import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.page.Section;
import io.snbkit.report.page.Section.Table;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.sdk.text.Display;
import java.util.List;

/** The section on the answers that the backend gave during the run. */
record AnswersSection(AuditReport report) {
  Section section() {
    Section section = new Section(InteractiveRule.ANSWERS.title());
    List<SuppliedResult<AnswersJson>> checks = report.supplied().of(AnswersJson.class);
    if (checks.isEmpty()) {
      return section.missing(
          "The run's answers were not checked. 'snbkit bench' leaves this result in its folder."
              + " Under the official driver, give the connector a journal, and supply the --json"
              + " file of 'snbkit validate --journal'.");
    }
    section.paragraph(
        "A read must reflect every update that was acknowledged before it began, and may reflect"
            + " those in flight. It is undecided where these leave its answer open. An update is"
            + " not verified if the look-up after the run could show neither that it is whole nor"
            + " that it is lost.");
    Table totals =
        section.table(
            "Source",
            "Verdict",
            "Reads checked",
            "Of them after the run",
            "Wrong",
            "Undecided",
            "Updates",
            "Lost",
            "Not verified");
    for (SuppliedResult<AnswersJson> item : checks) {
      AnswersJson answers = item.fields();
      totals.row(
          item.source(),
          AnswersRule.hasNoFinding(item)
              ? Section.Cell.judged("not checked", "missing")
              : new CheckSections(report).verdict(item),
          answers.checked(),
          answers.finalReads(),
          answers.mismatched(),
          answers.undecided(),
          answers.acknowledged(),
          answers.lost(),
          AnswersRule.unverified(answers));
      boolean checked = answers.notChecked().isEmpty();
      section.list(
          CheckSections.remarks(
              item, checked ? List.of() : List.of(AnswersRule.notChecked(answers))));
      addTypes(section, item);
      addWrongReads(section, item);
      CheckSections.addLosses(section, item, answers.losses(), answers.lost());
    }
    return section;
  }

  private static void addTypes(Section section, SuppliedResult<AnswersJson> item) {
    if (item.fields().operations() != null && item.fields().checked() > 0) {
      section.heading("Reads in " + item.source());
      Table types = section.table("Type", "Checked", "Wrong", "Undecided");
      item.fields()
          .operations()
          .forEach(
              (type, own) -> types.row(type, own.checked(), own.mismatched(), own.undecided()));
    }
  }

  private static void addWrongReads(Section section, SuppliedResult<AnswersJson> item) {
    List<AnswersJson.WrongRead> wrong = item.fields().mismatches();
    if (wrong.isEmpty()) {
      return;
    }
    section.heading(CheckSections.title("Wrong reads", item, wrong, item.fields().mismatched()));
    for (AnswersJson.WrongRead read : CheckSections.listed(wrong)) {
      Table table = section.table(Display.cut(read.operation()), "");
      table.row(CheckSections.texts("Parameters", read.parameters()));
      table.row("Difference", read.difference());
      table.row(CheckSections.texts("Expected", read.expected()));
      table.row(CheckSections.texts("Actual", read.actual()));
      read.updates().forEach(update -> table.row("Update", update));
    }
  }
}
