package io.snbkit.sdk.transaction;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;

/**
 * A node or an edge of the suite's own graph. Each holds one number and one list of numbers.
 *
 * <p>No two nodes share an id, so the pair of ids is a key without the kind.
 *
 * @param id the node, or the person at which the edge starts; at least 1
 * @param targetId the node at which the edge ends; 0 for a node
 */
public record Item(Kind kind, long id, long targetId) {
  /** A node's label or an edge's type. */
  public enum Kind {
    PERSON,
    POST,
    /** An edge from a person to a person. */
    KNOWS,
    /** An edge from a person to a post. */
    LIKES
  }

  public Item {
    boolean edge = isEdge(requireNonNull(kind, "kind"));
    if (id < 1 || (edge ? targetId < 1 : targetId != 0)) {
      throw new InvalidArgumentException(
          "a %s item has id %s and targetId %s; ids start at 1, and a node's targetId is 0"
              .formatted(EnumNames.id(kind), id, targetId));
    }
  }

  public static Item person(long id) {
    return new Item(Kind.PERSON, id, 0);
  }

  public static Item post(long id) {
    return new Item(Kind.POST, id, 0);
  }

  /** Returns the edge from a person to another node, whose label decides the edge's type. */
  public static Item edge(Item person, Item target) {
    return new Item(target.kind == Kind.POST ? Kind.LIKES : Kind.KNOWS, person.id, target.id);
  }

  public boolean isEdge() {
    return isEdge(kind);
  }

  private static boolean isEdge(Kind kind) {
    return kind == Kind.KNOWS || kind == Kind.LIKES;
  }

  @Override
  public String toString() {
    return EnumNames.id(kind) + " " + id + (isEdge() ? "->" + targetId : "");
  }
}
