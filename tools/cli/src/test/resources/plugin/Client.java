package com.example.client;

/** Stands for the database's client library, which only the vendor has. */
public final class Client {
  public String suffix() {
    return " and client";
  }
}
