package io.snbkit.bi.generator;

import io.snbkit.bi.data.BiTable;
import java.util.ArrayList;
import java.util.List;

/** Adds places, organisations and tags. */
final class StaticGraph {
  /** A country, a tag class, a tag or a company, which parameters give by name. */
  record Named(long id, String name) {}

  record City(long id, Named country) {}

  private final DatagenFiles files;
  private final List<Long> continents = new ArrayList<>();
  private final Named thing;
  private long places;
  private long organisations;
  private long tagClasses;
  private long tags;

  StaticGraph(DatagenFiles files) {
    this.files = files;
    for (String name : List.of("Northland", "Southland")) {
      continents.add(place(name, "Continent", ""));
    }
    thing = addTagClass("Thing", "");
  }

  Named country(String name) {
    return new Named(place(name, "Country", continents.get(name.length() % 2)), name);
  }

  City city(String name, Named country) {
    return new City(place(name, "City", country.id()), country);
  }

  Named company(String name, Named country) {
    return new Named(organisation("Company", name, country.id()), name);
  }

  long university(String name, City city) {
    return organisation("University", name, city.id());
  }

  Named tagClass(String name) {
    return tagClass(name, thing);
  }

  Named tagClass(String name, Named parent) {
    return addTagClass(name, parent.id());
  }

  /** Adds a tag of the root class. */
  Named tag(String name) {
    return tag(name, thing);
  }

  Named tag(String name, Named tagClass) {
    files.addStatic(BiTable.TAG, tags, name, url(name), tagClass.id());
    return new Named(tags++, name);
  }

  private Named addTagClass(String name, Object parent) {
    files.addStatic(BiTable.TAG_CLASS, tagClasses, name, url(name), parent);
    return new Named(tagClasses++, name);
  }

  private long place(String name, String type, Object partOf) {
    files.addStatic(BiTable.PLACE, places, name, url(name), type, partOf);
    return places++;
  }

  private long organisation(String type, String name, long place) {
    files.addStatic(BiTable.ORGANISATION, organisations, type, name, url(name), place);
    return organisations++;
  }

  private static String url(String name) {
    return "http://example.org/" + name;
  }
}
