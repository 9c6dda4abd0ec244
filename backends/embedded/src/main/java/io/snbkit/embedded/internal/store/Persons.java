package io.snbkit.embedded.internal.store;

import io.snbkit.dataset.Vertex;
import java.util.Arrays;
import java.util.List;

/** The persons' properties and edges. */
public final class Persons extends Vertices {
  /** A university or a company, and the year that goes with it. */
  public record Affiliation(int organisation, int year) {}

  public final DictionaryColumn firstName = new DictionaryColumn();
  public final TextColumn lastName = new TextColumn();
  public final DictionaryColumn gender = new DictionaryColumn();
  public final LongColumn birthday = new LongColumn();
  public final LongColumn creationDate = new LongColumn();
  public final TextColumn locationIp = new TextColumn();
  public final DictionaryColumn browser = new DictionaryColumn();
  public final IntColumn city = new IntColumn();
  public final RefColumn<List<String>> emails = new RefColumn<>(List.of());
  public final RefColumn<List<String>> languages = new RefColumn<>(List.of());
  public final RefColumn<int[]> interests = new RefColumn<>(NO_INTS);
  public final RefColumn<List<Affiliation>> studies = new RefColumn<>(List.of());
  public final RefColumn<List<Affiliation>> jobs = new RefColumn<>(List.of());

  /** Each friendship is here twice, once from each end. */
  public final Edges friends = new Edges();

  public final Edges posts = new Edges();
  public final Edges comments = new Edges();
  public final Edges memberships = new Edges();

  Persons() {
    super("person");
  }

  public int add(Vertex.Person person, int stamp) {
    int vertex = addId(person.id(), stamp);
    firstName.add(vertex, person.firstName());
    lastName.add(vertex, person.lastName());
    gender.add(vertex, person.gender());
    birthday.set(vertex, person.birthday().toEpochMilli());
    creationDate.set(vertex, person.creationDate().toEpochMilli());
    locationIp.add(vertex, person.locationIp());
    browser.add(vertex, person.browserUsed());
    city.set(vertex, NONE);
    return vertex;
  }

  @Override
  List<Column> columns() {
    return List.of(
        posts.stored(),
        comments.stored(),
        memberships.stored(),
        friends.stored(),
        firstName,
        lastName,
        gender,
        birthday,
        creationDate,
        locationIp,
        browser,
        city,
        emails.stored(ChunkWriter::putTexts, ChunkReader::getTexts),
        languages.stored(ChunkWriter::putTexts, ChunkReader::getTexts),
        IntSets.stored(interests),
        stored(studies),
        stored(jobs));
  }

  private static Column stored(RefColumn<List<Affiliation>> lists) {
    return lists.stored(
        (out, list) -> {
          out.putInt(list.size());
          for (Affiliation at : list) {
            out.putInt(at.organisation());
            out.putInt(at.year());
          }
        },
        in -> {
          Affiliation[] list = new Affiliation[in.getInt()];
          Arrays.setAll(list, unused -> new Affiliation(in.getInt(), in.getInt()));
          return List.of(list);
        });
  }
}
