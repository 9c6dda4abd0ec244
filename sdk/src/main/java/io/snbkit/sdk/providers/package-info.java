/**
 * Finds the provider of a URL, among the built-in ones and in the jars that a user has named. Not
 * public API.
 */
@NullMarked
package io.snbkit.sdk.providers;

import org.jspecify.annotations.NullMarked;
