//! Keyword arguments, as the options of the library's table.

use mazer::{Flag, FlagSet, OptionError, Options, Settings, Topic};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyString, PyTuple};

use crate::error::Error;

/// Each option with its values as they would be typed. A switch that is on has one empty value.
#[derive(Clone, Default)]
pub struct Keywords(Vec<(&'static Flag, Vec<String>)>);

impl Keywords {
    /// `function` is the name of the caller, which takes the options in `taken`.
    pub fn new(function: &str, taken: FlagSet, given: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let mut keywords = Vec::new();
        for (keyword, value) in given.into_iter().flatten() {
            let keyword = keyword.cast_into::<PyString>()?;
            let keyword = keyword.to_str()?;
            let flag = Options::flags().iter().find(|flag| is_named(flag, keyword));
            let flag = flag.filter(|flag| taken.contains(flag)).ok_or_else(|| {
                let why = format!("{function}() got an unexpected keyword argument '{keyword}'");
                PyTypeError::new_err(why)
            })?;
            keywords.push((flag, values(flag, &value)?));
        }
        Ok(Self(keywords))
    }

    /// Adds those of `earlier` that these don't name again.
    pub fn over(mut self, earlier: &Self) -> Self {
        let is_named = |flag: &Flag| self.0.iter().any(|it| it.0.name == flag.name);
        let kept: Vec<_> = earlier.0.iter().filter(|it| !is_named(it.0)).cloned().collect();
        self.0.extend(kept);
        self
    }

    /// Whether a maze that was read without these has to be read again.
    pub fn bear_on_reading(&self) -> bool {
        self.0.iter().any(|(flag, _)| !matches!(flag.topic, Topic::Search | Topic::Movement))
    }

    pub fn options(&self) -> Result<Options, OptionError> {
        let mut options = Options::default();
        for (flag, values) in &self.0 {
            values.iter().try_for_each(|value| options.set(flag.name, value))?;
        }
        options.check().map(|()| options)
    }

    /// Keyword arguments that give these options again.
    pub fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for (flag, values) in &self.0 {
            let keyword = keyword_for(flag);
            match &values[..] {
                [] => {}
                _ if flag.value_name.is_none() => dict.set_item(keyword, true)?,
                [only] => dict.set_item(keyword, only)?,
                several => dict.set_item(keyword, several)?,
            }
        }
        Ok(dict)
    }
}

/// The keyword arguments for one reading of an ambiguous maze.
pub fn of_settings<'py>(py: Python<'py>, settings: &Settings) -> PyResult<Bound<'py, PyDict>> {
    let values = |flag: &Flag| {
        let own = settings.options().filter(|(name, _)| *name == flag.name);
        own.map(|(_, value)| value.unwrap_or_default()).collect()
    };
    Keywords(Options::flags().iter().map(|flag| (flag, values(flag))).collect()).to_dict(py)
}

/// What each keyword does.
pub fn help(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    let dict = PyDict::new(py);
    Options::flags().iter().try_for_each(|flag| dict.set_item(keyword_for(flag), flag.help))?;
    Ok(dict)
}

fn keyword_for(flag: &Flag) -> String {
    // Python reserves this word.
    if flag.name == "break" { "break_".into() } else { flag.name.replace('-', "_") }
}

fn is_named(flag: &Flag, keyword: &str) -> bool {
    let keyword = keyword.strip_suffix('_').unwrap_or(keyword);
    let as_keyword = |byte| if byte == b'-' { b'_' } else { byte };
    let is_spelled = |name: &str| {
        name.len() == keyword.len() && name.bytes().map(as_keyword).eq(keyword.bytes())
    };
    is_spelled(flag.name) || flag.alias.is_some_and(is_spelled)
}

/// Writes a Python value as the command would be given it, once for each time that the flag would
/// be repeated. `None` leaves the option out.
fn values(flag: &Flag, value: &Bound<PyAny>) -> PyResult<Vec<String>> {
    if flag.value_name.is_none() || value.is_none() {
        return Ok(Vec::from_iter(value.is_truthy()?.then(String::new)));
    }
    if let Ok(weights) = value.cast::<PyDict>() {
        let pair = |(symbol, weight)| Ok(format!("{}={}", text(&symbol)?, text(&weight)?));
        return weights.iter().map(pair).collect();
    }
    let Some(items) = items(value)? else { return Ok(vec![text(value)?]) };
    let Some(first) = items.first() else {
        return Err(Error::new_err(format!("{} is empty", keyword_for(flag))));
    };
    let is_point = || {
        flag.topic == Topic::Ends
            && (first.is_instance_of::<PyInt>() || first.extract::<f64>().is_ok())
    };
    if flag.is_repeatable && !is_point() {
        let one =
            |item| self::items(item)?.map_or_else(|| text(item), |parts| joined(flag, &parts));
        return items.iter().map(one).collect();
    }
    Ok(vec![joined(flag, &items)?])
}

/// Writes a point as `3,4`, a range as `3:4`, and so on.
fn joined(flag: &Flag, parts: &[Bound<PyAny>]) -> PyResult<String> {
    let separator = if flag.value_name.is_some_and(|it| it.contains(':')) { ":" } else { "," };
    Ok(parts.iter().map(text).collect::<PyResult<Vec<_>>>()?.join(separator))
}

/// The items of a tuple, a list, an array or the like. Text and numbers have none.
fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    if let Ok(tuple) = value.cast::<PyTuple>() {
        return Ok(Some(tuple.iter().collect()));
    } else if value.is_instance_of::<PyString>() || value.is_instance_of::<PyInt>() {
        return Ok(None);
    }
    // An endless iterator has no length.
    value.len().ok().map(|_| value.try_iter()?.collect()).transpose()
}

/// `None` is empty, as the open end of a range is.
fn text(value: &Bound<PyAny>) -> PyResult<String> {
    Ok(match value.cast_exact::<PyInt>().ok().and_then(|it| it.extract::<i64>().ok()) {
        Some(number) => number.to_string(),
        None if value.is_none() => String::new(),
        None => value.str()?.to_str()?.into(),
    })
}
