"""The promises of `fill`, each on a few elements of its own."""

import pytest


@pytest.fixture(scope="module")
def page(browser, server):
    page = browser.new_page()
    page.goto(server.url)
    page.evaluate("import('/shell/dom.js').then((dom) => Object.assign(window, dom))")
    yield page
    page.close()


@pytest.fixture
def run(page):
    """Runs a script that has an empty `root` to draw in, and returns what it returns."""
    page.evaluate("document.body.replaceChildren(window.root = el('div'))")
    return lambda script: page.evaluate(f"async () => {{ {script} }}")


def test_every_reordering_keeps_its_nodes_and_never_moves_the_focused_one(run):
    assert run("""
      const orders = (keys) => keys.length < 2 ? [keys] : [...keys].flatMap(
        (key) => orders(keys.replace(key, '')).map((rest) => key + rest));
      const draw = (keys) => fill(root, [...keys].map((key) => h('button', { key }, key)));
      const watch = new MutationObserver(() => {});
      watch.observe(root, { childList: true });
      return [...orders('abcd'), ...orders('abex')].every((order) => [0, 1].every((place) => {
        draw('abcd');
        const focused = root.children[place];
        focused.focus();
        watch.takeRecords();
        draw(order);
        const moved = watch.takeRecords().flatMap((change) => [...change.removedNodes]);
        const isKept = document.activeElement === focused && !moved.includes(focused);
        return isKept && root.textContent === order;
      }));""")


def test_a_press_survives_a_reordering_and_a_change_of_label(page, run):
    run("""
      const style = { position: 'fixed', top: 0, left: 0 };
      const onclick = () => window.hit = true;
      window.a = (label) => h('a', { key: 'a', style, onclick }, label);
      fill(root, h('p', { key: 'b' }), a(h('b', {}, 'Before')));""")
    page.get_by_text("Before").hover()
    page.mouse.down()
    run("fill(root, a(h('i', {}, 'Afterwards')), h('p', { key: 'b' }))")
    page.mouse.up()
    assert run("return window.hit")


def test_children_with_one_key_or_none_keep_their_places(run):
    assert run("""
      const draw = (lead, keys) =>
        fill(root, lead && h('p'), keys.map((key) => h('p', { key }, key)), h('p', {}, 'end'));
      draw(false, ['a', 'a', 'b']);
      const before = [...root.children];
      draw(true, ['b', 'a', 'a', 'a']);
      return [...root.children].map((node) => before.indexOf(node));""") == [-1, 2, 0, 1, -1, 3]


def test_only_the_latest_handler_is_called(run):
    assert run("""
      const calls = [];
      for (const onclick of [() => calls.push(1), () => calls.push(2), undefined]) {
        fill(root, h('button', { key: 'a', onclick }));
        root.firstChild.click();
      }
      return calls;""") == [1, 2]


def test_a_redrawn_control_with_no_key_is_replaced_and_reported(run):
    assert run("""
      let report;
      addEventListener('error', ({ message }) => report = message, { once: true });
      fill(root, h('button', { onclick() {} }, 'Pass'));
      const before = root.firstChild;
      fill(root, h('button', { onclick() {} }, 'Concede'));
      return !before.isConnected && report.includes('needs a key');""")


@pytest.mark.parametrize("misuse", ["box.focus()", "box.value = ''", "root.append(box)"])
def test_a_description_cannot_be_mistaken_for_an_element(page, misuse):
    with pytest.raises(Exception, match="TypeError"):
        page.evaluate(f"() => {{ 'use strict'; const box = h('input'); {misuse} }}")


def test_typing_outranks_the_drawn_value_and_the_drawing_outranks_a_tick(run):
    assert run("""
      const choose = select({ a: 'A', b: 'B' }, 'b', () => {});
      const draw = (value) =>
        fill(root, h('input', { value }), tick('', false, () => {}, 't'), choose);
      draw('one');
      const [box, check, list] = root.querySelectorAll('input, select');
      [box.value, check.checked, list.value] = ['typed', true, 'a'];
      const seen = ['one', 'two', 'three'].map((value) => {
        if (value === 'three') box.focus();
        draw(value);
        return box.value;
      });
      return [...seen, check.checked, list.value];""") == ["typed", "two", "two", False, "b"]


def test_what_was_not_drawn_is_left_alone(run):
    assert run("""
      fill(root, s('svg', { class: 'a b', viewBox: '0 0 1 1', style: { top: 0, '--n': 1 } }));
      const svg = root.firstChild;
      svg.classList.add('lit');
      svg.dataset.pointed = '';
      svg.append(new Text('flying'));
      fill(root, s('svg', { class: 'b c', style: { '--n': 2 } }, s('g')));
      const { classList, style } = svg;
      const names = svg.getAttributeNames().sort();
      return [[...classList].sort(), names, style.cssText, svg.textContent];
    """) == [["b", "c", "lit"], ["class", "data-pointed", "style"], "--n: 2;", "flying"]


def test_a_promised_attribute_that_comes_late_is_dropped(run):
    assert (
        run("""
      const late = Promise.withResolvers();
      for (const title of [late.promise, Promise.resolve('new')]) fill(root, h('p', { title }));
      await new Promise((done) => setTimeout(done));
      late.resolve('old');
      await late.promise;
      return root.firstChild.title;""")
        == "new"
    )
