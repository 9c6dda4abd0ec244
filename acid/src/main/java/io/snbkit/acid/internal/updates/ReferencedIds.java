package io.snbkit.acid.internal.updates;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds the ids that updates must refer to, and that none of the 21 reads can supply. */
public record ReferencedIds(long city, long country, List<Long> tags) {
  private static final int TAGS = 3;

  /** Reads the data set's places and tags, and nothing else. */
  public static ReferencedIds of(Dataset dataset) {
    GraphReader files = new GraphReader(DatasetFolder.find(dataset.folder()));
    Map<Vertex.PlaceType, Long> places = new EnumMap<>(Vertex.PlaceType.class);
    files.readVertices(Vertex.Place.class, place -> places.putIfAbsent(place.type(), place.id()));
    // The tags must differ in their names, since that is how IC4 tells them apart.
    Map<String, Long> tags = new LinkedHashMap<>();
    files.readVertices(Vertex.Tag.class, tag -> tags.putIfAbsent(tag.name(), tag.id()));
    Long city = places.get(Vertex.PlaceType.CITY);
    Long country = places.get(Vertex.PlaceType.COUNTRY);
    if (city == null || country == null || tags.size() < TAGS) {
      throw new InvalidArgumentException(
          "%s lacks a city, a country or %s tags; name the data set that the backend was loaded from"
              .formatted(dataset.folder(), TAGS));
    }
    return new ReferencedIds(city, country, tags.values().stream().limit(TAGS).toList());
  }
}
