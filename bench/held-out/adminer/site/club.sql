CREATE TABLE members (id integer PRIMARY KEY AUTOINCREMENT, name text NOT NULL, city text, fee integer);
INSERT INTO members (name, city, fee) VALUES
  ('Ann Berg', 'Oslo', 120), ('Ann Bergman', 'Malmo', 90), ('Carlos Pinto', 'Porto', 45),
  ('Dina Okafor', 'Leeds', 200), ('Emil Novak', 'Oslo', 75), ('Farah Aziz', 'Lyon', 60);
CREATE TABLE boats (id integer PRIMARY KEY AUTOINCREMENT, name varchar(40) NOT NULL, seats integer, owner integer REFERENCES members (id));
INSERT INTO boats (name, seats, owner) VALUES ('Heron', 2, 1), ('Kingfisher', 4, 3), ('Puffin', 1, 4), ('Tern', 8, 4);
CREATE TABLE trips (id integer PRIMARY KEY AUTOINCREMENT, destination varchar(40), km integer);
INSERT INTO trips (destination, km) VALUES ('Lighthouse', 12), ('Mill pond', 3), ('Seal rocks', 21);
CREATE TABLE old_notes (note text);
