-- A small bookshop to practise SQL on. All people and books are made up.
-- Load it into an empty database. With SQLite:
--   sqlite3 bookshop.db ".read sql-practice-bookshop.sql"

CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60) NOT NULL,
  city VARCHAR(40)
);

CREATE TABLE books (
  id INTEGER PRIMARY KEY,
  title VARCHAR(80) NOT NULL,
  subject VARCHAR(20) NOT NULL,
  price INTEGER NOT NULL -- rupees
);

CREATE TABLE sales (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER NOT NULL,
  book_id INTEGER NOT NULL,
  quantity INTEGER NOT NULL,
  sold_on DATE NOT NULL,
  FOREIGN KEY (customer_id) REFERENCES customers (id),
  FOREIGN KEY (book_id) REFERENCES books (id)
);

INSERT INTO customers VALUES
  (1, 'Asha', 'Indore'), (2, 'Ravi', 'Bhopal'), (3, 'Zoya', 'Indore'),
  (4, 'Gurpreet', 'Ujjain'), (5, 'Meera', NULL), (6, 'Joseph', 'Bhopal');

INSERT INTO books VALUES
  (1, 'Tables and Joins', 'Computing', 450),
  (2, 'A First Program', 'Computing', 380),
  (3, 'The Last Bus to Mandu', 'Fiction', 250),
  (4, 'Seven Monsoon Letters', 'Fiction', 199),
  (5, 'Breakfast in Malwa', 'Cooking', 320),
  (6, 'Pickles for Every Month', 'Cooking', 275);

INSERT INTO sales VALUES
  (1, 1, 1, 1, '2026-10-03'), (2, 1, 3, 2, '2026-10-03'),
  (3, 2, 2, 1, '2026-10-18'), (4, 3, 5, 1, '2026-10-29'),
  (5, 4, 3, 3, '2026-11-02'), (6, 2, 1, 2, '2026-11-11'),
  (7, 5, 4, 1, '2026-11-30'), (8, 1, 5, 1, '2026-12-05'),
  (9, 3, 2, 2, '2026-12-14'), (10, 4, 4, 1, '2026-12-24');

-- QUESTIONS
--  1. Which books cost less than Rs 300? List the cheapest first.
--  2. Whose city is not known?
--  3. How many copies were sold in November 2026?
--  4. Show each sale with the customer's name and the book's title.
--  5. How much did each subject earn?
--  6. Who has spent more than Rs 1,200?
--  7. Which book has never been sold?
--  8. Which books cost more than the average?
--  9. Count every customer's purchases, including those with none.
-- 10. Show a running total of copies sold, sale by sale.

-- ANSWERS
--  1. SELECT title, price FROM books WHERE price < 300 ORDER BY price;
--  2. SELECT name FROM customers WHERE city IS NULL;
--  3. SELECT SUM(quantity) FROM sales
--     WHERE sold_on >= '2026-11-01' AND sold_on < '2026-12-01';
--  4. SELECT s.sold_on, c.name, b.title FROM sales s
--     JOIN customers c ON c.id = s.customer_id
--     JOIN books b ON b.id = s.book_id;
--  5. SELECT b.subject, SUM(b.price * s.quantity) FROM sales s
--     JOIN books b ON b.id = s.book_id GROUP BY b.subject;
--  6. SELECT c.name, SUM(b.price * s.quantity) FROM sales s
--     JOIN customers c ON c.id = s.customer_id
--     JOIN books b ON b.id = s.book_id
--     GROUP BY c.id, c.name HAVING SUM(b.price * s.quantity) > 1200;
--  7. SELECT title FROM books b
--     WHERE NOT EXISTS (SELECT 1 FROM sales s WHERE s.book_id = b.id);
--  8. SELECT title FROM books WHERE price > (SELECT AVG(price) FROM books);
--  9. SELECT c.name, COUNT(s.id) FROM customers c
--     LEFT JOIN sales s ON s.customer_id = c.id GROUP BY c.id, c.name;
-- 10. SELECT sold_on, SUM(quantity) OVER (ORDER BY sold_on, id) FROM sales;
