<?xml version="1.0" encoding="UTF-8"?>
<!-- Fetches JPlag for a test. 4.3.0 is the last release that runs on Java 17. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>pure-snake</groupId>
  <artifactId>compare</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>de.jplag</groupId>
      <artifactId>jplag</artifactId>
      <version>4.3.0</version>
    </dependency>
    <dependency>
      <groupId>de.jplag</groupId>
      <artifactId>rust</artifactId>
      <version>4.3.0</version>
    </dependency>
  </dependencies>
</project>
