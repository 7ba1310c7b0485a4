//! Reads normalizers, curves and pickers.

use indexmap::IndexMap;

use crate::load::keys;
use crate::load::layers::Functions;
use crate::load::yaml::{Checked, Fault, Fields, Node};
use crate::utility::{Curve, Expression, Normalizer, Picker, Test};

impl Functions {
    pub fn normalizer<I>(
        &self,
        node: &Node,
        read: &dyn Fn(&Node) -> Checked<Expression<I>>,
    ) -> Checked<Normalizer<I>> {
        use Expression::Number;
        let kinds = &keys::NORMALIZER.names();
        if node.as_text().is_some() {
            let name = &*node.name()?;
            return match (name, self.normalizers.get(name)) {
                (_, Some(function)) => Ok(Normalizer::Custom(function.clone())),
                ("clamp", _) => Ok(Normalizer::Between(Test::Clamp, [Number(0.0), Number(1.0)])),
                ("boolean", _) => Ok(Normalizer::Boolean),
                _ if kinds.contains(&name) => Err(node
                    .fault(format!("`{name}` needs its bounds"))
                    .help("as in `{max: 60}` or `{range: [0, 60]}`")),
                _ => {
                    let registered = self.normalizers.keys().map(String::as_str);
                    let known = ["clamp", "boolean"].into_iter().chain(registered);
                    Err(Fault::unknown("normalizer", name, known).at(node.origin))
                }
            };
        }
        let missing = || node.fault(format!("a normalizer needs one of `{}`", kinds.join("`, `")));
        let (kind, bounds) = node.fields(&keys::NORMALIZER)?.one_of(kinds)?.ok_or_else(missing)?;
        let pair = || {
            let [from, to] = bounds.items() else {
                return Err(bounds.fault(format!("`{kind}` takes two bounds, as in `[0, 60]`")));
            };
            let pair = [read(from)?, read(to)?];
            if kind != "range" && matches!(pair, [Number(from), Number(to)] if from > to) {
                return Err(bounds.fault("the lesser bound comes first"));
            }
            Ok(pair)
        };
        Ok(match kind {
            "clamp" => Normalizer::Between(Test::Clamp, pair()?),
            "range" => Normalizer::Between(Test::Range, pair()?),
            "max" => Normalizer::Between(Test::Range, [Number(0.0), read(bounds)?]),
            "at_least" => Normalizer::Between(Test::InRange, [read(bounds)?, Number(f64::MAX)]),
            "at_most" => Normalizer::Between(Test::InRange, [Number(f64::MIN), read(bounds)?]),
            _ => Normalizer::Between(Test::InRange, pair()?),
        })
    }

    /// A curve that is written out, registered, or one of the `presets`.
    pub fn curve(&self, node: &Node, presets: &IndexMap<String, Node>) -> Checked<Curve> {
        if node.as_text().is_none() {
            return written_curve(node);
        }
        let name = node.name()?;
        let known = presets.keys().chain(self.curves.keys()).map(String::as_str);
        match (self.curves.get(&name), presets.get(&name)) {
            (Some(function), _) => Ok(Curve::Custom(function.clone())),
            (None, Some(preset)) => written_curve(preset),
            (None, None) => Err(Fault::unknown("curve", &name, known).at(node.origin)),
        }
    }
}

pub fn written_curve(node: &Node) -> Checked<Curve> {
    let fields = node.fields(&keys::CURVE)?;
    if let Some(points) = fields.get("points") {
        fields.forbid(&keys::CURVE_FORMULA.names(), "beside `points`")?;
        return curve_through(points);
    }
    Ok(Curve::Formula {
        kind: fields.need_choice("type")?,
        slope: fields.or("slope", 1.0, Node::number)?,
        exponent: fields.or("exponent", 1.0, Node::number)?,
        x_shift: fields.or("x_shift", 0.0, Node::number)?,
        y_shift: fields.or("y_shift", 0.0, Node::number)?,
    })
}

fn curve_through(node: &Node) -> Checked<Curve> {
    let mut points: Vec<(f64, f64)> = Vec::new();
    for point in node.list()? {
        let [x, y] = point.items() else { return Err(point.fault("a point is `[x, y]`")) };
        let next = (x.number()?, y.number()?);
        if points.last().is_some_and(|last| last.0 >= next.0) {
            return Err(x.fault("each point's x must be greater than the last"));
        }
        points.push(next);
    }
    if points.is_empty() {
        return Err(node.fault("a curve needs at least one point"));
    }
    Ok(Curve::Points(points))
}

/// The picker under `pick`.
pub fn picker(fields: Fields<'_>) -> Checked<Picker> {
    const CHOICES: &str = "give `best`, `weighted`, `{within: 10%}` or `{top: 3}`";
    let Some(node) = fields.get("pick") else { return Ok(Picker::Best) };
    if !node.is_map() {
        return match &*node.name()? {
            "best" => Ok(Picker::Best),
            "weighted" => Ok(Picker::Weighted),
            other => Err(node.fault(format!("unknown picker `{other}`")).help(CHOICES)),
        };
    }
    let draw = node.fields(&keys::DRAW)?;
    let empty = || node.fault("the picker is empty").help(CHOICES);
    let (key, value) = draw.one_of(&keys::DRAW.names())?.ok_or_else(empty)?;
    if key == "top" {
        return Ok(Picker::Top(draw.need_int("top")? as usize));
    }
    let help = "write the percent sign, as in `{within: 10%}`";
    match value.number()? {
        fraction @ 0.0..=1.0 => Ok(Picker::Within(fraction)),
        _ => Err(value.fault("`within` is from 0% to 100%").help(help)),
    }
}
