package io.snbkit.testkit;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.DatasetWriter;
import java.util.Map;

/** The places, organisations and tags that {@link Scenario} names. */
final class StaticPart {
  private static final long EUROPE = 1;
  private static final long THING = 50;

  private final DatasetWriter writer;

  private StaticPart(DatasetWriter writer) {
    this.writer = writer;
  }

  static void write(DatasetWriter writer) {
    StaticPart part = new StaticPart(writer);
    part.places();
    part.organisations();
    part.tags();
  }

  private void places() {
    writer.vertex(new Vertex.Place(EUROPE, "Europe", "", Vertex.PlaceType.CONTINENT), Map.of());
    // One namesake of the country on each side of it, so that neither the first nor the last will
    // do.
    writer.vertex(new Vertex.Place(2, "Australia", "", Vertex.PlaceType.CONTINENT), Map.of());
    place(Scenario.AUSTRALIA, "Australia", Vertex.PlaceType.COUNTRY, 2);
    place(23, "Australia", Vertex.PlaceType.CITY, Scenario.AUSTRALIA);
    place(Scenario.FRANCE, "France", Vertex.PlaceType.COUNTRY, EUROPE);
    place(Scenario.SPAIN, "Spain", Vertex.PlaceType.COUNTRY, EUROPE);
    place(Scenario.POLAND, "Poland", Vertex.PlaceType.COUNTRY, EUROPE);
    place(Scenario.PARIS, "Paris", Vertex.PlaceType.CITY, Scenario.FRANCE);
    place(Scenario.MADRID, "Madrid", Vertex.PlaceType.CITY, Scenario.SPAIN);
    place(Scenario.KRAKOW, "Kraków", Vertex.PlaceType.CITY, Scenario.POLAND);
  }

  private void organisations() {
    organisation(Scenario.SORBONNE, "Sorbonne", Vertex.OrganisationType.UNIVERSITY, Scenario.PARIS);
    organisation(Scenario.ACME, "Acme", Vertex.OrganisationType.COMPANY, Scenario.FRANCE);
    organisation(Scenario.ZENITH, "Zenith", Vertex.OrganisationType.COMPANY, Scenario.FRANCE);
    organisation(Scenario.ECLAIR, "Éclair", Vertex.OrganisationType.COMPANY, Scenario.FRANCE);
    organisation(Scenario.IBERIA, "Iberia", Vertex.OrganisationType.COMPANY, Scenario.SPAIN);
  }

  private void tags() {
    writer.vertex(new Vertex.TagClass(THING, "Thing", ""), Map.of());
    tagClass(53, "Style", 52);
    tagClass(52, "Genre", 51);
    tagClass(51, "Music", THING);
    tagClass(54, "Sport", THING);
    tag(Scenario.SINGING, "Singing", 51);
    tag(Scenario.JAZZ, "Jazz", 52);
    tag(Scenario.BEBOP, "Bebop", 53);
    tag(Scenario.JUDO, "Judo", 54);
    tag(Scenario.MUSIC, "Music", 54);
    tag(Scenario.APPLE, "apple", THING);
    tag(Scenario.EMIGRE, "Émigré", THING);
    for (int i = 0; i < 12; i++) {
      tag(Scenario.T21 + i, "T" + (21 - i), THING);
    }
  }

  private void place(long id, String name, Vertex.PlaceType type, long partOf) {
    writer.vertex(
        new Vertex.Place(id, name, "", type), Map.of(Relation.PLACE_IS_PART_OF_PLACE, partOf));
  }

  private void organisation(long id, String name, Vertex.OrganisationType type, long place) {
    writer.vertex(
        new Vertex.Organisation(id, type, name, ""),
        Map.of(Relation.ORGANISATION_IS_LOCATED_IN_PLACE, place));
  }

  private void tagClass(long id, String name, long parent) {
    writer.vertex(
        new Vertex.TagClass(id, name, ""),
        Map.of(Relation.TAGCLASS_IS_SUBCLASS_OF_TAGCLASS, parent));
  }

  private void tag(long id, String name, long tagClass) {
    writer.vertex(new Vertex.Tag(id, name, ""), Map.of(Relation.TAG_HAS_TYPE_TAGCLASS, tagClass));
  }
}
