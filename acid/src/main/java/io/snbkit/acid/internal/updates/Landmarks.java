package io.snbkit.acid.internal.updates;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Ids that updates must refer to, and that none of the 21 reads can supply. */
public record Landmarks(long city, long country, List<Long> tags) {
  private static final int TAGS = 3;

  /** Reads only as much of the data set as it needs. */
  public static Landmarks of(Dataset dataset) {
    Search search = new Search();
    try {
      dataset.read(search, Progress.NONE);
    } catch (Enough found) {
      return new Landmarks(
          search.cities.get(0), search.countries.get(0), List.copyOf(search.tags.values()));
    }
    throw new InvalidArgumentException(
        "%s lacks a city, a country or %s tags; name the data set that the backend was loaded from"
            .formatted(dataset.folder(), TAGS));
  }

  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private static final class Search implements GraphSink {
    final List<Long> cities = new ArrayList<>();
    final List<Long> countries = new ArrayList<>();
    // By name, since that is how IC4 tells them apart.
    final Map<String, Long> tags = new LinkedHashMap<>();

    @Override
    public void vertex(Vertex vertex) {
      if (vertex instanceof Vertex.Place place && place.type() == Vertex.PlaceType.CITY) {
        cities.add(place.id());
      } else if (vertex instanceof Vertex.Place place && place.type() == Vertex.PlaceType.COUNTRY) {
        countries.add(place.id());
      } else if (vertex instanceof Vertex.Tag tag && tags.size() < TAGS) {
        tags.putIfAbsent(tag.name(), tag.id());
      }
      if (!cities.isEmpty() && !countries.isEmpty() && tags.size() == TAGS) {
        throw new Enough();
      }
    }

    @Override
    public void edge(Relation relation, long sourceId, long targetId, long value) {}

    @Override
    public void email(long personId, String address) {}

    @Override
    public void language(long personId, String language) {}
  }
}
