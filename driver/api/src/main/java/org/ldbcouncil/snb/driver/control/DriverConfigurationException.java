package org.ldbcouncil.snb.driver.control;

public class DriverConfigurationException extends Exception {}
