package io.snbkit.dataset.internal.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.DatasetWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The static part of the network: places, organisations and tags. */
final class StaticGraph {
  record Country(
      long id,
      String name,
      String language,
      List<Long> cities,
      List<Long> universities,
      List<Long> companies,
      List<String> femaleNames,
      List<String> maleNames,
      List<String> lastNames) {}

  record Tag(long id, String name) {}

  private static final List<String> TRADES = List.of("Airways", "Shipping", "Telecom", "Foods");

  final List<Country> countries = new ArrayList<>();
  final List<Tag> topics = new ArrayList<>();
  final List<String> tagClassNames = new ArrayList<>();

  private final DatasetWriter writer;
  private long nextPlace;
  private long nextOrganisation;

  /** Writes the static files as it reads the dictionaries. */
  StaticGraph(DatasetWriter writer) {
    this.writer = writer;
    Map<String, List<String>> namesByLanguage = new HashMap<>();
    dictionary("names.txt").forEach(row -> namesByLanguage.put(row.get(0), row));
    Map<String, Long> continents = new HashMap<>();
    for (List<String> row : dictionary("countries.txt")) {
      long continent =
          continents.computeIfAbsent(
              row.get(0), name -> place(name, Vertex.PlaceType.CONTINENT, null));
      addCountry(continent, row, requireNonNull(namesByLanguage.get(row.get(2))));
    }
    dictionary("topics.txt").forEach(this::addTagClass);
  }

  private void addCountry(long continent, List<String> row, List<String> names) {
    String name = row.get(1);
    long id = place(name, Vertex.PlaceType.COUNTRY, continent);
    List<Long> cities = new ArrayList<>();
    List<Long> universities = new ArrayList<>();
    for (String cityName : words(row.get(3))) {
      long city = place(cityName, Vertex.PlaceType.CITY, id);
      cities.add(city);
      universities.add(
          organisation("College_of_" + cityName, Vertex.OrganisationType.UNIVERSITY, city));
    }
    List<Long> companies =
        TRADES.stream()
            .map(trade -> organisation(name + "_" + trade, Vertex.OrganisationType.COMPANY, id))
            .toList();
    countries.add(
        new Country(
            id,
            name,
            row.get(2),
            cities,
            universities,
            companies,
            words(names.get(1)),
            words(names.get(2)),
            words(names.get(3))));
  }

  private void addTagClass(List<String> row) {
    long id = tagClassNames.size();
    long parent = tagClassNames.indexOf(row.get(1));
    tagClassNames.add(row.get(0));
    writer.staticVertex(
        new Vertex.TagClass(id, row.get(0), url(row.get(0))), parent < 0 ? null : parent);
    for (String name : words(row.get(2))) {
      Tag topic = new Tag(topics.size(), name);
      topics.add(topic);
      writer.staticVertex(new Vertex.Tag(topic.id(), name, url(name)), id);
    }
  }

  private long place(String name, Vertex.PlaceType type, @Nullable Long partOf) {
    writer.staticVertex(new Vertex.Place(nextPlace, name, url(name), type), partOf);
    return nextPlace++;
  }

  private long organisation(String name, Vertex.OrganisationType type, long place) {
    writer.staticVertex(new Vertex.Organisation(nextOrganisation, type, name, url(name)), place);
    return nextOrganisation++;
  }

  private static String url(String name) {
    return "http://example.org/" + name;
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" "));
  }

  private static List<List<String>> dictionary(String name) {
    try (InputStream in = requireNonNull(StaticGraph.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> List.of(line.split("\\|", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
