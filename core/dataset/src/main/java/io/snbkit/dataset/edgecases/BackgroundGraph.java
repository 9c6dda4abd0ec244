package io.snbkit.dataset.edgecases;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.DatasetWriter;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places, organisations and tags. As in Datagen's output, each kind has an id 0. */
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

  private final DatasetWriter writer;

  private BackgroundGraph(DatasetWriter writer) {
    this.writer = writer;
  }

  /** Each awkward or wide name is that of a French company and of a tag, which have this id. */
  static long named(String name) {
    return NAMED_IDS + NAMES.indexOf(name);
  }

  static long[] named(List<String> names) {
    return names.stream().mapToLong(BackgroundGraph::named).toArray();
  }

  static void write(DatasetWriter writer) {
    BackgroundGraph background = new BackgroundGraph(writer);
    background.places();
    background.organisations();
    background.tags();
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
    place(PUNE, "Pune", Vertex.PlaceType.CITY, INDIA);
    place(PARIS, "Paris", Vertex.PlaceType.CITY, FRANCE);
    place(LYON, "Lyon", Vertex.PlaceType.CITY, FRANCE);
    place(MALAGA, "Málaga", Vertex.PlaceType.CITY, SPAIN);
    place(PERTH, "Perth", Vertex.PlaceType.CITY, AUSTRALIA);
    place(SINGAPORE_CITY, "Singapore", Vertex.PlaceType.CITY, SINGAPORE);
  }

  private void organisations() {
    organisation(SPANISH_FIRM, "Aceites_del_Sur", Vertex.OrganisationType.COMPANY, SPAIN);
    organisation(AUSTRALIAN_FIRM, "Outback_Freight", Vertex.OrganisationType.COMPANY, AUSTRALIA);
    organisation(SINGAPOREAN_FIRM, "Strait_Cables", Vertex.OrganisationType.COMPANY, SINGAPORE);
    organisation(PARIS_COLLEGE, "École_des_Arts", Vertex.OrganisationType.UNIVERSITY, PARIS);
    organisation(MALAGA_COLLEGE, "Colegio_del_Mar", Vertex.OrganisationType.UNIVERSITY, MALAGA);
    NAMES.forEach(name -> organisation(named(name), name, Vertex.OrganisationType.COMPANY, FRANCE));
  }

  private void tags() {
    long thing = 0;
    long variant = 1;
    long style = 2;
    long music = 3;
    long genre = 4;
    long sport = 5;
    tagClass(thing, "Thing", null);
    tagClass(variant, "Variant", style);
    tagClass(style, "Style", genre);
    tagClass(music, "Music", thing);
    tagClass(genre, "Genre", music);
    tagClass(sport, "Sport", thing);
    tag(SINGING, "Singing", music);
    tag(JAZZ, "Jazz", genre);
    tag(BLUES, "Blues", genre);
    tag(BEBOP, "Bebop", style);
    tag(HARD_BOP, "Hard_bop", variant);
    tag(JUDO, "Judo", sport);
    tag(ROWING, "Rowing", sport);
    tag(MUSIC, "Music", sport);
    NAMES.forEach(name -> tag(named(name), name, thing));
  }

  private void place(long id, String name, Vertex.PlaceType type, @Nullable Long partOf) {
    writer.staticVertex(new Vertex.Place(id, name, url(name), type), partOf);
  }

  private void organisation(long id, String name, Vertex.OrganisationType type, long place) {
    writer.staticVertex(new Vertex.Organisation(id, type, name, url(name)), place);
  }

  private void tagClass(long id, String name, @Nullable Long parent) {
    writer.staticVertex(new Vertex.TagClass(id, name, url(name)), parent);
  }

  private void tag(long id, String name, long tagClass) {
    writer.staticVertex(new Vertex.Tag(id, name, url(name)), tagClass);
  }

  private static String url(String name) {
    return "http://example.org/" + URLEncoder.encode(name, UTF_8);
  }
}
