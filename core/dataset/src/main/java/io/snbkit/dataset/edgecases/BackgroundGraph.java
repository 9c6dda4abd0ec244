package io.snbkit.dataset.edgecases;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.dataset.random.SeededRandom;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The places, organisations and tags. As in Datagen's output, each kind has an id 0.
 *
 * <p>The cases use the constants and names that stand here. What is written has the seed's ids,
 * which are in the same order, and the seed's {@link Spelling}.
 */
final class BackgroundGraph {
  static final long INDIA = 0;
  static final long FRANCE = 1;
  static final long SPAIN = 2;

  /** A continent with a lower id has the same name as this country. */
  static final long AUSTRALIA = 7;

  /** A city with a higher id has the same name as this country. */
  static final long SINGAPORE = 8;

  static final long PUNE = 20;
  static final long PARIS = 21;
  static final long LYON = 22;
  static final long MALAGA = 23;
  static final long PERTH = 24;
  static final long SINGAPORE_CITY = 25;

  static final long SPANISH_FIRM = 0;
  static final long AUSTRALIAN_FIRM = 1;
  static final long SINGAPOREAN_FIRM = 2;
  static final long PARIS_COLLEGE = 3;
  static final long MALAGA_COLLEGE = 4;

  // The classes are Thing > Music > Genre > Style > Variant, and Thing > Sport.
  static final long THING = 0;
  static final long VARIANT = 1;
  static final long STYLE = 2;
  static final long MUSIC_CLASS = 3;
  static final long GENRE = 4;
  static final long SPORT = 5;

  static final long SINGING = 0;
  static final long JAZZ = 1;
  static final long BLUES = 2;
  static final long BEBOP = 3;
  static final long HARD_BOP = 4;
  static final long JUDO = 5;
  static final long ROWING = 6;

  /** This tag is called Music, like a tag class, and belongs to the class Sport. */
  static final long MUSIC = 7;

  /**
   * The binary order of these names differs from a locale's order, from orders that ignore letter
   * case or punctuation or that read numbers, and from this list's. The first nine show all that.
   */
  static final List<String> AWKWARD_NAMES =
      List.of(
          "de_Vries",
          "O_Hara",
          "Álvarez",
          "Zorn",
          "T9",
          "O'Neil",
          "abel",
          "T10",
          "Oakes",
          "王",
          "Nguyen",
          "Иванов",
          "Ng",
          "Zoë",
          "Öz",
          "Zoe");

  /** UTF-8 and UTF-16 put these two in opposite orders. */
  static final List<String> WIDE_NAMES = List.of("𠮷田", "﨑山");

  private static final long NAMED_IDS = 10;
  private static final List<String> NAMES =
      Stream.concat(AWKWARD_NAMES.stream(), WIDE_NAMES.stream()).toList();
  private static final long EUROPE = 3;
  private static final long ASIA = 4;
  private static final long OCEANIA = 5;

  private static final int CONSTANTS = 32;

  /** The vertex is made from its name as the seed spells it. */
  private record Row(String name, Function<String, Vertex> vertex, @Nullable Long parent) {}

  private final SeededRandom random;
  private final Spelling spelling;
  private final long[] ids = new long[CONSTANTS];
  private final List<List<Row>> groups = new ArrayList<>();
  private long lastId;

  BackgroundGraph(SeededRandom random, Spelling spelling) {
    this.random = random;
    this.spelling = spelling;
    lastId = CONSTANTS;
    for (int i = 1; i < CONSTANTS; i++) {
      ids[i] = freshId();
    }
    group(this::places);
    group(this::organisations);
    group(this::tags);
    group(() -> NAMES.forEach(name -> company(named(name), name, FRANCE)));
    group(() -> NAMES.forEach(name -> tag(named(name), name, THING)));
    // The last group takes what the cases add.
    groups.add(new ArrayList<>());
  }

  /** Each awkward or wide name is that of a French company and of a tag, which have this id. */
  static long named(String name) {
    return NAMED_IDS + NAMES.indexOf(name);
  }

  static long[] named(List<String> names) {
    return names.stream().mapToLong(BackgroundGraph::named).toArray();
  }

  /** Returns the id that is written for a constant. Any other id is written as it is. */
  long id(long constant) {
    return constant < CONSTANTS ? ids[(int) constant] : constant;
  }

  List<Long> ids(List<Long> constants) {
    return constants.stream().map(this::id).toList();
  }

  long tagClass(String name, long parent) {
    return tagClass(freshId(), name, parent);
  }

  long tagClass(long id, String name, @Nullable Long parent) {
    return add(id, name, spelled -> new Vertex.TagClass(id(id), spelled, url(spelled)), parent);
  }

  long tag(String name, long tagClass) {
    return tag(freshId(), name, tagClass);
  }

  long tag(long id, String name, long tagClass) {
    return add(id, name, spelled -> new Vertex.Tag(id(id), spelled, url(spelled)), tagClass);
  }

  long country(String name) {
    return country(freshId(), name);
  }

  long country(long id, String name) {
    return place(id, name, Vertex.PlaceType.COUNTRY, EUROPE);
  }

  long city(String name, long country) {
    return city(freshId(), name, country);
  }

  long city(long id, String name, long country) {
    return place(id, name, Vertex.PlaceType.CITY, country);
  }

  long company(String name, long country) {
    return company(freshId(), name, country);
  }

  long company(long id, String name, long country) {
    return organisation(id, name, Vertex.OrganisationType.COMPANY, country);
  }

  long university(String name, long city) {
    return university(freshId(), name, city);
  }

  long university(long id, String name, long city) {
    return organisation(id, name, Vertex.OrganisationType.UNIVERSITY, city);
  }

  void write(DatasetWriter writer) {
    for (Row row : random.interleave(groups)) {
      writer.staticVertex(
          row.vertex.apply(spelling.of(row.name)), row.parent == null ? null : id(row.parent));
    }
  }

  private void places() {
    place(EUROPE, "Europe", Vertex.PlaceType.CONTINENT, null);
    place(ASIA, "Asia", Vertex.PlaceType.CONTINENT, null);
    place(OCEANIA, "Australia", Vertex.PlaceType.CONTINENT, null);
    place(INDIA, "India", Vertex.PlaceType.COUNTRY, ASIA);
    place(FRANCE, "France", Vertex.PlaceType.COUNTRY, EUROPE);
    place(SPAIN, "Spain", Vertex.PlaceType.COUNTRY, EUROPE);
    place(AUSTRALIA, "Australia", Vertex.PlaceType.COUNTRY, OCEANIA);
    place(SINGAPORE, "Singapore", Vertex.PlaceType.COUNTRY, ASIA);
    city(PUNE, "Pune", INDIA);
    city(PARIS, "Paris", FRANCE);
    city(LYON, "Lyon", FRANCE);
    city(MALAGA, "Málaga", SPAIN);
    city(PERTH, "Perth", AUSTRALIA);
    city(SINGAPORE_CITY, "Singapore", SINGAPORE);
  }

  private void organisations() {
    company(SPANISH_FIRM, "Aceites_del_Sur", SPAIN);
    company(AUSTRALIAN_FIRM, "Outback_Freight", AUSTRALIA);
    company(SINGAPOREAN_FIRM, "Strait_Cables", SINGAPORE);
    university(PARIS_COLLEGE, "École_des_Arts", PARIS);
    university(MALAGA_COLLEGE, "Colegio_del_Mar", MALAGA);
  }

  private void tags() {
    tagClass(THING, "Thing", null);
    tagClass(VARIANT, "Variant", STYLE);
    tagClass(STYLE, "Style", GENRE);
    tagClass(MUSIC_CLASS, "Music", THING);
    tagClass(GENRE, "Genre", MUSIC_CLASS);
    tagClass(SPORT, "Sport", THING);
    tag(SINGING, "Singing", MUSIC_CLASS);
    tag(JAZZ, "Jazz", GENRE);
    tag(BLUES, "Blues", GENRE);
    tag(BEBOP, "Bebop", STYLE);
    tag(HARD_BOP, "Hard_bop", VARIANT);
    tag(JUDO, "Judo", SPORT);
    tag(ROWING, "Rowing", SPORT);
    tag(MUSIC, "Music", SPORT);
  }

  private long place(long id, String name, Vertex.PlaceType type, @Nullable Long partOf) {
    return add(id, name, spelled -> new Vertex.Place(id(id), spelled, url(spelled), type), partOf);
  }

  private long organisation(long id, String name, Vertex.OrganisationType type, long place) {
    return add(
        id, name, spelled -> new Vertex.Organisation(id(id), type, spelled, url(spelled)), place);
  }

  /** The rows of a group keep their order, on which the ties among them rest. */
  private void group(Runnable rows) {
    groups.add(new ArrayList<>());
    rows.run();
  }

  private long add(long id, String name, Function<String, Vertex> vertex, @Nullable Long parent) {
    spelling.add(name);
    groups.get(groups.size() - 1).add(new Row(name, vertex, parent));
    return id;
  }

  private long freshId() {
    lastId += random.between(1, 200);
    return lastId;
  }

  private static String url(String name) {
    String url = "http://example.org/" + URLEncoder.encode(name, UTF_8);
    return url.length() <= Samples.LONG_STRING
        ? url
        : url("Page_" + Integer.toHexString(name.hashCode()));
  }
}
