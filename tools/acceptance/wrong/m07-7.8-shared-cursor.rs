//! Exercise 7.8: the steps share one mutable iterator, so a second run of the program draws only the first shape.

pub fn draw_scene(scene: Scene) -> Io<()> {
    use std::cell::RefCell;
    fn go(shapes: Rc<RefCell<std::vec::IntoIter<Shape>>>) -> Io<()> {
        let next = shapes.borrow_mut().next();
        match next {
            None => Io::Pure(()),
            Some(shape) => Io::Effect(
                Op::Draw { shape },
                Rc::new(move |_: Answer| go(Rc::clone(&shapes))),
            ),
        }
    }
    go(Rc::new(RefCell::new(scene.into_iter())))
}
