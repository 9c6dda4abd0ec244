package io.snbkit.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The formats in which a report is written for people. Their templates escape every value. */
public enum PageFormat {
  HTML("report.html", Escapers.HTML::escape),
  MARKDOWN("report.md", PageFormat::escapeMarkdown);

  // An underscore inside a word is no markup, and the driver's keys are full of them.
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]|#~&$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[-+=]");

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

  public String render(Page page) {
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
}
