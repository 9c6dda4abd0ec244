package com.fasterxml.jackson.core;

/** Stands for a library that the vendor has in another version than snbkit. */
public final class Version {
  private Version() {}

  public static String describe() {
    return "its own Jackson" + new com.example.client.Client().suffix();
  }
}
