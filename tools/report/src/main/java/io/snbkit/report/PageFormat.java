package io.snbkit.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The formats in which a report is written for people. Their templates escape every value. */
public enum PageFormat {
  HTML("report.html", Escapers.HTML::escape),
  MARKDOWN("report.md", PageFormat::escapeMarkdown);

  // An underscore inside a word is no markup, and the driver's keys are full of them.
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]|#~&$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[-+=]");

  /** What a template is given. */
  record Page(String kind, String name, String origin, String notice, List<Section> sections) {}

  private final String template;

  @SuppressWarnings("ImmutableEnumChecker") // Both are plain functions.
  private final UnaryOperator<String> escape;

  PageFormat(String template, UnaryOperator<String> escape) {
    this.template = template;
    this.escape = escape;
  }

  private static String escapeMarkdown(String text) {
    return MARKUP.matcher(text).replaceAll("\\\\$0").replace("<", "&lt;").replace(">", "&gt;");
  }

  public String render(AuditReport report) {
    String name = report.system().get(SystemDescription.NAME).orElse(report.run().name());
    return render(
        new Page(
            "Benchmark report",
            name,
            report.run().origin(),
            AuditReport.NOT_AN_AUDIT,
            sections(report)));
  }

  /** Without a name, the page is named after its sweeps. */
  public String render(SweepReport report, String name) {
    List<String> sources = report.sweeps.stream().map(SweepResult::source).toList();
    return render(
        new Page(
            "Sweep report",
            name.isEmpty() ? "Sweep of " + String.join(", ", sources) : name,
            "These runs were rehearsals by snbkit's own runner.",
            report.notice(),
            new SweepSections(report).all()));
  }

  String render(Page page) {
    try (Reader source =
        new InputStreamReader(
            requireNonNull(PageFormat.class.getResourceAsStream(template + ".mustache")), UTF_8)) {
      return Mustache.compiler()
          .withEscaper(text -> escape.apply(Display.withoutControls(text)))
          .compile(source)
          .execute(page);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Section> sections(AuditReport report) {
    RunSections run = new RunSections(report);
    SystemSections system = new SystemSections(report, report.system());
    CheckSections checks = new CheckSections(report);
    List<Section> sections = new ArrayList<>();
    report.supplied().overviews().forEach(check -> sections.add(CheckSections.overview(check)));
    if (!sections.isEmpty() && report.run().measured().total() == 0) {
      sections.addAll(
          List.of(
              checks.subjects(),
              checks.validation(),
              checks.acid(),
              checks.recovery(),
              system.data()));
      return sections;
    }
    sections.add(run.summary());
    report.comparison().map(RunSections::baseline).ifPresent(sections::add);
    sections.addAll(
        List.of(
            run.overTime(),
            run.rules(),
            run.findings(),
            checks.subjects(),
            run.latency(),
            run.lateness(),
            checks.validation(),
            new AnswersSection(report).section(),
            checks.acid(),
            checks.recovery(),
            system.machine(),
            system.data(),
            system.price(),
            run.configuration()));
    return sections;
  }
}
