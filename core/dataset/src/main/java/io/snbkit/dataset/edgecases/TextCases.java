package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.Samples.LONG_STRING;
import static io.snbkit.dataset.edgecases.Samples.STRING;
import static io.snbkit.dataset.edgecases.Samples.TEXT;
import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.operation.FriendsByName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The cases for the lengths, letters and signs of every text. */
final class TextCases {
  private static final String SIGNS = "Spaces, apostrophes, markup and wildcards in every text";
  private static final Map<Integer, List<Integer>> USUAL_LIMITS =
      Map.of(
          STRING, List.of(64, 65, 15, 16, 31, 32, 40, 41, 79, 80),
          LONG_STRING, List.of(255, 256, 50, 63, 64, 100, 127, 128, 129, 254),
          TEXT, List.of(1023, 1024, 127, 128, 255, 256, 512, 1000, 1999, 2000));

  private final GraphBuilder graph;
  private final Map<String, FieldTour> tours = new LinkedHashMap<>();
  private final List<TextRows> rows;
  private final Person workersFriend;
  private final long farCompany;

  /** Adds the loaded part. */
  TextCases(GraphBuilder graph) {
    this.graph = graph;
    tour("Every text at its full 80, 256 or 2000 characters, of three bytes each", longest());
    tour("Letters beyond Latin-1 and the BMP, and both forms of accents, in every text", letters());
    tour(SIGNS, signs());
    tour("The word null as every text", Samples.of("null", "NULL"));
    tour("A number as every text", Samples.of("007", "7"));
    graph.prepare("abroad");
    workersFriend = graph.person();
    farCompany =
        graph.background.company(
            "Far_Trade", graph.background.country(longest().get(LONG_STRING, 0)));
    workAbroad("loaded");
    rows =
        List.of(
            new TextRows(graph, "Texts that differ only in a space, case, accent or sign", twins()),
            new TextRows(graph, "Texts that begin alike, and end at usual limits", prefixes()),
            new TextRows(
                graph,
                "Texts that look like other types, or are one space",
                Samples.of(
                    "true", " ", "NaN", "-1", "0", "1e3", "None", "2012-02-29", "[1]", "{}")));
  }

  void addUpdates() {
    tours.forEach((title, tour) -> tour.addUpdates(title));
    requireNonNull(tours.get(SIGNS))
        .addUpdates("Quotes, backslashes and control characters in every text", escapes());
    rows.forEach(TextRows::addUpdates);
    workAbroad("in updates");
  }

  /** A read takes a country's name as a String, so only IC1's answer can hold a longer one. */
  private void workAbroad(String phase) {
    graph.begin("IC1: a company in a country whose name has 256 characters, " + phase);
    Person worker = graph.personWithoutWall(graph.freshId()).named("Ida", "Abroad");
    graph.knows(workersFriend, worker.worksAt(farCompany, 2004), graph.tick());
    graph.ask(new FriendsByName(workersFriend.id, "Ida"));
  }

  /** Ids of 15 digits lie above the fresh ones, and still fit a double. */
  private void tour(String title, Samples samples) {
    long firstId = graph.random.time(100_000_000_000_000L, 1_000_000_000_000_000L);
    tours.put(title, new FieldTour(graph, title, samples, firstId));
  }

  /**
   * The two texts differ only in their last letter. They stay within the BMP, so that they also fit
   * where UTF-16 units are counted as characters.
   */
  private Samples longest() {
    StringBuilder letters = new StringBuilder(graph.word());
    while (letters.length() < TEXT) {
      letters.appendCodePoint(graph.random.between('一', '龥'));
    }
    return type -> {
      String shared = letters.substring(0, type - 1);
      return List.of(shared + "甲", shared + "乙");
    };
  }

  /** Each change of case, normal form or encoding alters these, and so does Unicode's trimming. */
  private Samples letters() {
    String word = graph.word();
    return Samples.of(
        "𠮷"
            + word
            + " Łő Жя ΐς 日本 한글 עב é e\u0301 İı ßẞ ﬁ \u212b € Ã© 👩\u200d💻\u00a0\ufeff\u3000",
        "\u2003" + word + " A\u030aÅ Ωω ก้ ع ①ｆ\u00ad 😀");
  }

  /** These mean something in SQL, HTML, URLs, arrays, patterns or templates. */
  private Samples signs() {
    String word = graph.word();
    return Samples.of(
        " " + word + " O'n''e  <b>&amp;&#39;</b> 5%_%41+,{a}[b](c*) $1 ${x} ?:y --/*#=`~^@! ",
        "'" + word + "', <!-- &lt; ]]> {{z}} %s a.b'");
  }

  /** The LDBC driver takes a quote at the start of a field for quoting, so none stands there. */
  private Samples escapes() {
    String word = graph.word();
    return Samples.of(
        word + " \"hi\" \"\" \\\" \\' \\\\ C:\\new\\table \\u0041 \\N a\tb\u001fc\u2028d \\",
        "\\" + word + "\",\"\t\"");
  }

  /** Some collation, or LIKE, takes each of these for the first. */
  private Samples twins() {
    String word = graph.word();
    String first = word + "_é%ß😀";
    return Samples.of(
        first,
        first + " ",
        " " + first,
        first.toLowerCase(Locale.ROOT),
        first.replace("é", "e\u0301"),
        first.replace("é", "e"),
        first.replace("_", " "),
        first.replace("%", ""),
        first.replace("ß", "ss"),
        first.replace("😀", "😁"));
  }

  private Samples prefixes() {
    String text = graph.text(TEXT).replace(' ', '-');
    return type ->
        requireNonNull(USUAL_LIMITS.get(type)).stream()
            .map(length -> text.substring(0, length))
            .toList();
  }
}
